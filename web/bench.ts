// Times the built site in Chromium: `npm run bench -- PROGRAM`, where PROGRAM is a release build of the game.

import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./tests/host.ts";
import { until, visit } from "./tests/player.ts";

const IMPORTS = 1000;
const [, , given] = process.argv;
if (!given) throw new Error("usage: npm run bench -- PROGRAM");
using folder = mkdtempDisposableSync(join(tmpdir(), "groundfall-"));
const program = resolve(process.env.INIT_CWD ?? ".", given);
const run = (words: string) => execFileSync(program, words.split(" "), { cwd: folder.path });

function row(what: string, value: number, unit: string, most = Infinity): void {
  const target = most < Infinity ? `≤ ${most}${unit} | ${value <= most ? "holds" : "MISSED"}` : "|";
  console.log(`| ${what} | ${value.toFixed(2)}${unit} | ${target} |`);
  if (value > most) process.exitCode = 1;
}

async function seconds(job: () => unknown): Promise<number> {
  const start = performance.now();
  await job();
  return (performance.now() - start) / 1000;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

const files = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((file) =>
  file.isFile(),
);
const sizes = files.map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length);
row("The whole site, gzipped", sizes.reduce((sum, size) => sum + size) / 1e6, " MB", 6);

await using site = await visit();
const player = await site.open();
row("Launch to the title", await seconds(() => player.sees("MainMenu")), " s");

// Paused, so that software rendering does not take the other core.
await player.playALittle("Start");
run("simulate --bot expert --seed 20001 --record campaign.gfr");
const campaign = new Uint8Array(readFileSync(join(folder.path, "campaign.gfr")));
const ratios: number[] = [];
for (let round = 0; round < 5; round++) {
  const native = await seconds(() => run("verify campaign.gfr"));
  ratios.push((await player.verify(campaign)).milliseconds / 1000 / native);
}
row("Verifying a campaign, against the desktop", median(ratios), "×", 2);

const friends = Array.from({ length: IMPORTS }, (_, seed) => {
  run(`simulate --bot camper --mode classic --seed ${seed} --record friend.gfr`);
  return {
    name: `${seed}.gfr`,
    bytes: new Uint8Array(readFileSync(join(folder.path, "friend.gfr"))),
  };
});
const importAll = async () => {
  await player.drop(friends);
  await until("every import", async () => (await player.stored("data/runs/")).length === IMPORTS);
};
row(`Importing ${IMPORTS} short runs`, await seconds(importAll), " s");
row("Launch with those stored", await seconds(() => player.reload()), " s");
