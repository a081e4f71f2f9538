// Real Chromium, and a player's hands.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type BrowserContextOptions, chromium, type Frame, type Page } from "playwright-core";
import { Host } from "./host.ts";

/** Software rendering on a busy machine is slow. */
const PATIENCE_MS = 120_000;
export const PHONE = { viewport: { width: 384, height: 700 }, hasTouch: true, isMobile: true };

function browserOnPath(): string {
  const places = (process.env.PATH ?? "").split(delimiter).map((at) => join(at, "chromium"));
  return (
    process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail("set CHROMIUM to a browser")
  );
}

/** A new profile and a new host. A page that throws, or asks for anything elsewhere, fails the test. */
export async function visit(options: BrowserContextOptions = {}, flags: string[] = []) {
  const host = await Host.open();
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags];
  const browser = await chromium.launch({ executablePath: browserOnPath(), args });
  const viewport = { width: 640, height: 360 };
  const context = await browser.newContext({ viewport, locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults: string[] = [];
  context.on("weberror", (thrown) => faults.push(String(thrown.error())));
  context.on("request", (request) => {
    if (!/^blob:|^http:..(127.0.0.1|localhost):/.test(request.url())) faults.push(request.url());
  });
  const address = host.address;
  return {
    host,
    context,
    async open(query = ""): Promise<Player> {
      const page = await context.newPage();
      await page.goto(address + query);
      return new Player(page);
    },
    async [Symbol.asyncDispose]() {
      await browser.close();
      host[Symbol.dispose]();
      assert.deepEqual(faults, []);
    },
  };
}

export async function until(what: string, holds: () => Promise<unknown>): Promise<void> {
  const end = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    assert.ok(Date.now() < end, `never saw ${what}`);
    await sleep(50);
  }
}

export class Player {
  readonly page: Page;
  readonly frame: Frame;

  constructor(page: Page, frame = page.mainFrame()) {
    this.page = page;
    this.frame = frame;
  }

  async sees(state: "MainMenu" | "Playing" | "Paused" | "GameOver"): Promise<this> {
    await this.frame.waitForSelector(`#game[data-state=${state}]`);
    await this.frames(3);
    return this;
  }

  /** As of the last change of state or focus. */
  async tick(): Promise<number> {
    return Number(await this.frame.getAttribute("#game", "data-tick"));
  }

  focus(): Promise<string | null> {
    return this.frame.getAttribute("#game", "aria-label");
  }

  frames(count: number): Promise<void> {
    return this.frame.evaluate(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(key: string): Promise<this> {
    await this.page.keyboard.press(key);
    await this.frames(3);
    return this;
  }

  async choose(row: string): Promise<this> {
    const seen = new Set<string | null>();
    for (let focus = await this.focus(); !focus?.startsWith(row); focus = await this.focus()) {
      assert.ok(!seen.has(focus), `no row is called ${row}: ${[...seen]}`);
      seen.add(focus);
      await this.press("ArrowDown");
    }
    return this.press("Enter");
  }

  /** Starts a run from the title, and pauses it a little later. Returns its tick. */
  async playALittle(row: string): Promise<number> {
    await (await this.choose(row)).sees("Playing");
    await this.frames(20);
    await (await this.press("Escape")).sees("Paused");
    return this.tick();
  }

  async isTold(notice: string): Promise<void> {
    await this.frame.locator("#notices", { hasText: notice }).waitFor({ state: "attached" });
  }

  async reload(): Promise<this> {
    await this.page.reload();
    return this.sees("MainMenu");
  }

  /** All that IndexedDB holds, with each byte as a letter. */
  async #files(): Promise<Map<string, string>> {
    const entries = await this.frame.evaluate(async () => {
      const answer = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const store = (await answer(indexedDB.open("groundfall")))
        .transaction("files")
        .objectStore("files");
      const [paths, all] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      return paths.map(
        (path, nth) => [String(path), new TextDecoder("latin1").decode(all[nth])] as const,
      );
    });
    return new Map(entries);
  }

  async stored(folder: string): Promise<string[]> {
    return [...(await this.#files()).keys()].filter((path) => path.startsWith(folder));
  }

  async text(path = ""): Promise<string> {
    return (await this.#files()).get(path) ?? "";
  }

  /** The checksum, by the game's own `verify`, and how long that took. */
  verify(replay: Uint8Array): Promise<{ checksum: string; milliseconds: number }> {
    return this.frame.evaluate(async (bytes) => {
      const main = document.querySelector<HTMLScriptElement>("script[src]")?.src;
      const game = await import(new URL("game.js", main).href);
      const start = performance.now();
      return { checksum: game.verify(bytes), milliseconds: performance.now() - start };
    }, replay);
  }

  async drop(files: { name: string; bytes: Uint8Array }[]): Promise<void> {
    await this.frame.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of files) dataTransfer.items.add(new File([bytes.slice()], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, files);
  }

  /** Headless Chromium hides no tab, so this says what it would, and stops the frames as it would. */
  async hide(): Promise<void> {
    await this.frame.evaluate(() => {
      const held: FrameRequestCallback[] = [];
      const ask = requestAnimationFrame;
      const tell = (value: boolean) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      };
      window.requestAnimationFrame = (frame) => held.push(frame);
      addEventListener("show", () => {
        window.requestAnimationFrame = ask;
        tell(false);
        for (const frame of held) ask(frame);
      });
      return new Promise((resolve) => setTimeout(resolve, 500)).then(() => tell(true));
    });
  }

  async show(): Promise<void> {
    await this.frame.evaluate(() => dispatchEvent(new Event("show")));
  }
}
