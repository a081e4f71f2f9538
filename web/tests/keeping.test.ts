import assert from "node:assert/strict";
import {
  cpSync,
  mkdtempDisposableSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { REPOSITORY, SITE } from "./host.ts";
import { Player, until, visit } from "./player.ts";

const isKeptOffline = (player: Player) =>
  player.page.waitForFunction(() => navigator.serviceWorker.controller);

test("a run and the settings survive a reload and a closed tab", async () => {
  await using site = await visit();
  const first = await (await site.open()).sees("MainMenu");
  const tick = await (await first.choose("Difficulty")).playALittle("Start");
  await (await (await first.reload()).choose("Continue")).sees("Paused");
  assert.equal(await first.tick(), tick);

  // In mid-play, and sooner than the next autosave.
  await (await first.press("Escape")).sees("Playing");
  await first.page.close({ runBeforeUnload: true });
  const second = await (await site.open()).sees("MainMenu");
  await (await second.choose("Continue")).sees("Paused");
  assert.ok((await second.tick()) > tick);
  assert.match(await second.text("config/settings.toml"), /difficulty = "hard"/);
});

test("two tabs keep both their runs and both their settings", async () => {
  await using site = await visit();
  const one = await (await site.open()).sees("MainMenu");
  const other = await (await site.open()).sees("MainMenu");
  await (await other.choose("Settings")).choose("Auto-fire");
  await (await other.press("Escape")).playALittle("Endless");
  await (await one.choose("Difficulty")).playALittle("Classic");
  await one.reload();
  assert.equal((await one.stored("data/saves/")).length, 2);
  assert.match(await one.text("config/settings.toml"), /auto_fire = true.*difficulty = "hard"/s);
});

test("hiding the tab saves with no further frame, and the run is paused on return", async () => {
  await using site = await visit();
  const player = await (await site.open()).sees("MainMenu");
  await (await player.choose("Start")).sees("Playing");
  await player.hide();
  await until("a save", async () => (await player.stored("data/saves/")).length === 1);
  const witness = await (await site.open()).sees("MainMenu");
  await (await witness.choose("Continue")).sees("Paused");
  await player.show();
  assert.equal(await (await player.sees("Paused")).tick(), await witness.tick());
});

test("with storage blocked it plays on, and keeps the run for this visit", async () => {
  await using site = await visit();
  await site.context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const player = await (await site.open()).sees("MainMenu");
  await player.isTold("does not let the game store");
  await player.playALittle("Start");
  assert.equal(
    await (await (await player.choose("Main menu")).sees("MainMenu")).focus(),
    "Continue",
  );
});

test("with storage full it says so, and stores the run once there is room", async () => {
  await using site = await visit({ serviceWorkers: "block" });
  const page = await site.context.newPage();
  const tools = await site.context.newCDPSession(page);
  const { origin } = new URL(site.host.address);
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 8000 });
  await page.goto(site.host.address);
  const player = await new Player(page).sees("MainMenu");
  await player.playALittle("Start");
  await player.isTold("QuotaExceededError");
  assert.deepEqual(await player.stored("data/saves/"), []);
  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await until("the save", async () => (await player.stored("data/saves/")).length === 1);
});

test("replays and rules come in by drop and picker, and go out by download", async () => {
  await using site = await visit();
  const player = await (await site.open()).sees("MainMenu");
  const replay = readFileSync(join(REPOSITORY, "tests/fixtures/replays/classic.gfr"));
  await player.drop([{ name: "ada.gfr", bytes: new Uint8Array(replay) }]);
  await player.isTold("Added a run");

  const rules = {
    name: "slow.toml",
    mimeType: "",
    buffer: Buffer.from("[classic]\nspeed = 0.5\n"),
  };
  const picker = player.page.waitForEvent("filechooser");
  await (await player.choose("Files")).choose("Open files");
  await (await picker).setFiles(rules);
  await player.isTold("Added the rules slow");
  const download = async (row: string) => {
    const [file] = await Promise.all([player.page.waitForEvent("download"), player.choose(row)]);
    return readFileSync(await file.path());
  };
  assert.deepEqual(await download("slow.toml"), rules.buffer);

  await (await player.press("Escape")).choose("Replays");
  for (const row of ["Friends", "Someone", "Watch"]) await player.choose(row);
  await (await (await player.sees("Playing")).press("Escape")).sees("Paused");
  const exported = await player.verify(new Uint8Array(await download("Export")));
  assert.equal(exported.checksum, (await player.verify(new Uint8Array(replay))).checksum);
});

test("after one visit it works offline, and an update comes whole", async () => {
  await using site = await visit();
  const player = await (await site.open()).sees("MainMenu");
  await isKeptOffline(player);

  using next = mkdtempDisposableSync(join(tmpdir(), "groundfall-"));
  cpSync(SITE, next.path, { recursive: true });
  const old = readdirSync(SITE).find((name) => name.startsWith("release-")) ?? "";
  renameSync(join(next.path, old), join(next.path, "release-next"));
  for (const file of ["index.html", "offline.js"].map((name) => join(next.path, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "release-next"));
  }
  const releasesLoaded = async () => {
    const files = await (await player.reload()).page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    return [...new Set(files.flatMap((file) => file.match(/release-\w+/) ?? []))];
  };

  site.host.site = join(next.path, "gone");
  assert.deepEqual(await releasesLoaded(), [old]);
  site.host.site = next.path;
  assert.deepEqual(await releasesLoaded(), ["release-next"]);
  await until("only the new release", () =>
    player.page.evaluate(async () => /^[^,]*release-next$/.test(String(await caches.keys()))),
  );
  site.host[Symbol.dispose]();
  assert.deepEqual(await releasesLoaded(), ["release-next"]);
});
