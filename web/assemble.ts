// Puts the site together: `node assemble.ts BINDINGS SITE`, after the steps of `packaging/web`.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { FluentBundle, FluentResource } from "@fluent/bundle";

const [bindings, site] = process.argv.slice(2);
if (!bindings || !site) throw new Error("usage: node assemble.ts BINDINGS SITE");

const here = (path: string) => join(import.meta.dirname, path);

/** The messages that begin with `page-`. */
function pageWords(language: string): Record<string, string> {
  const text = readFileSync(here(`../assets/words/${language}/groundfall.ftl`), "utf8");
  const [resource, bundle] = [new FluentResource(text), new FluentBundle(language)];
  bundle.addResource(resource);
  const lines = resource.body.filter(({ id }) => id.startsWith("page-"));
  return Object.fromEntries(
    lines.map(({ id, value }) => [id.slice("page-".length), bundle.formatPattern(value ?? "")]),
  );
}

const scripts = readdirSync(here("out/src")).filter((name) => name !== "offline.js");
const code = readFileSync(join(bindings, "game.wasm.gz"));
const files = new Map<string, Buffer>([
  ...scripts.map((name) => [name, readFileSync(here(`out/src/${name}`))] as const),
  ["game.js", readFileSync(join(bindings, "game.js"))],
  // Named `.gz`, some hosts would have the browser unpack it on the way.
  ["game.bin", code],
  ["logo.svg", readFileSync(here("logo.svg"))],
  ["icon.svg", readFileSync(here("../packaging/groundfall.svg"))],
]);
const languages = readdirSync(here("../assets/words"));
const words = JSON.stringify(Object.fromEntries(languages.map((tag) => [tag, pageWords(tag)])));
const page = readFileSync(here("index.html"), "utf8")
  .replace("{{bytes}}", String(code.length))
  .replace("{{words}}", () => words.replaceAll("<", "\\u003c"));
const digest = createHash("sha256")
  .update(Buffer.concat([...files.values()]))
  .update(page);
const folder = `release-${digest.digest("hex").slice(0, 12)}`;
const release = JSON.stringify({ folder, files: [...files.keys()] });

rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, folder), { recursive: true });
for (const [name, bytes] of files) writeFileSync(join(site, folder, name), bytes);
writeFileSync(join(site, "index.html"), page.replaceAll("{{release}}", folder));
writeFileSync(
  join(site, "offline.js"),
  `const RELEASE = ${release};\n${readFileSync(here("out/src/offline.js"))}`,
);
