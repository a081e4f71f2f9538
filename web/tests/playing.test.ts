import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { REPOSITORY } from "./host.ts";
import { PHONE, Player, until, visit } from "./player.ts";

test("keys go through all four states", async () => {
  await using site = await visit();
  const player = await (await site.open()).sees("MainMenu");
  assert.ok((await player.playALittle("Classic")) > 0);
  await (await player.press("Escape")).sees("GameOver");
  await until("the title", async () => (await (await player.press("Escape")).focus()) === "Start");
  await player.sees("MainMenu");
  assert.equal((await player.stored("data/runs/")).length, 1);
});

test("every golden replay verifies to the bit, and a changed one does not", async () => {
  await using site = await visit();
  const player = await (await site.open()).sees("MainMenu");
  const folder = join(REPOSITORY, "tests/fixtures/replays");
  const replays = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  assert.ok(replays.length >= 8);
  for (const replay of replays) {
    assert.match((await player.verify(new Uint8Array(replay))).checksum, /^[0-9a-f]{8}$/);
  }
  await assert.rejects(
    player.verify(new Uint8Array(replays[0] ?? []).fill(0, 900, 904)),
    /damaged/,
  );
});

test("a thumb starts a run, scores in it, pauses and resumes", async () => {
  await using site = await visit(PHONE);
  const player = await (await site.open()).sees("MainMenu");
  const screen = await site.context.newCDPSession(player.page);
  const touch = async (type: "touchStart" | "touchMove" | "touchEnd", x = 0, y = 0) => {
    const touchPoints = type === "touchEnd" ? [] : [{ x, y }];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await player.frames(3);
  };
  /** A finger that rests on a row gives it the focus. */
  const tap = async (row: string, from: number) => {
    for (let y = from; y > 100; y -= 14) {
      await touch("touchStart", 192, y);
      if ((await player.focus()) === row) return touch("touchEnd");
      await touch("touchMove", 230, y);
      await touch("touchEnd");
    }
    assert.fail(`no row is called ${row}`);
  };
  await tap("Endless", 300);
  await player.sees("Playing");
  await touch("touchStart", 192, 600);
  await touch("touchMove", 150, 600);
  await until("a kill", async () => (await player.text("data/earned.toml")).includes("enemy-"));
  assert.match(await player.text("data/progress.toml"), /"fire".*"move"/);
  await touch("touchEnd");
  await player.page.touchscreen.tap(366, 130);
  await player.sees("Paused");
  await tap("Main menu", 460);
  await player.sees("MainMenu");
});

test("a link starts its run when the player is there, and a reload does not start another", async () => {
  await using site = await visit();
  const player = await site.open("?mode=endless&seed=7&cannon=prism");
  await player.page.getByRole("button", { name: "Play" }).click();
  await player.sees("Playing");
  await player.frames(10);
  await player.reload();
  assert.equal(await player.focus(), "Continue");
  assert.match(await player.text(...(await player.stored("data/saves/"))), /endless.*prism/s);
});

test("it plays in another site's frame", async () => {
  await using site = await visit();
  const page = await site.context.newPage();
  await page.goto(`http://localhost:${site.host.port}/portal.html`);
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  const player = await new Player(page, frame ?? assert.fail("no frame")).sees("MainMenu");
  await page.mouse.click(20, 20);
  assert.ok((await player.playALittle("Start")) > 0);
});

test("the page and the game speak the browser's language", async () => {
  await using site = await visit({ locale: "de-AT" });
  const player = await (await site.open()).sees("MainMenu");
  assert.equal(await player.page.getAttribute("html", "lang"), "de");
  assert.equal(await (await player.press("ArrowUp")).focus(), "Dateien");
});

test("without WebGL 2 it says so", async () => {
  await using site = await visit({}, ["--disable-webgl2"]);
  await (await site.open()).page.getByText("needs WebGL 2").waitFor();
});
