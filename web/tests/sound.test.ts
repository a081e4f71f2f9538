import assert from "node:assert/strict";
import { test } from "node:test";
import { until, visit } from "./player.ts";

declare global {
  var tap: { context: BaseAudioContext; heard: AnalyserNode };
}

/** Listens to what the game sends to the speakers. */
function tapTheSound(): void {
  const connect = AudioNode.prototype.connect as (this: AudioNode, to: AudioNode) => AudioNode;
  Object.assign(AudioNode.prototype, {
    connect(this: AudioNode, to: AudioNode) {
      const { context } = this;
      globalThis.tap = { context, heard: new AnalyserNode(context, { fftSize: 32768 }) };
      connect.call(this, tap.heard);
      return connect.call(this, to);
    },
  });
}

/** In samples, of the last 0.7 seconds. */
function longestSilence(stallMs: number): { silence: number; played: number } {
  const [start, end] = [tap.context.currentTime, performance.now() + stallMs];
  while (performance.now() < end);
  const samples = new Float32Array(tap.heard.fftSize);
  tap.heard.getFloatTimeDomainData(samples);
  let [run, silence] = [0, 0];
  for (const sample of samples) {
    run = sample === 0 ? run + 1 : 0;
    silence = Math.max(silence, run);
  }
  return { silence, played: tap.context.currentTime - start };
}

test("music plays on through a stall of the page, and stops while the tab is hidden", async () => {
  await using site = await visit();
  await site.context.addInitScript(tapTheSound);
  const player = await (await (await site.open()).sees("MainMenu")).press("ArrowDown");
  const listen = (stallMs: number) => player.page.evaluate(longestSilence, stallMs);
  await until("music", async () => (await listen(0)).silence < 16);
  const { silence, played } = await listen(400);
  assert.ok(silence < 16 && played > 0.1, `${silence} silent samples in ${played} s`);

  await player.hide();
  await until("silence", () => player.page.evaluate(() => tap.context.state === "suspended"));
  await player.show();
  await until("sound", () => player.page.evaluate(() => tap.context.state === "running"));
});
