// Loads the game, and starts it.

import * as curtain from "./curtain.ts";
import * as files from "./files.ts";
import start, * as game from "./game.js";
import * as sound from "./sound.ts";
import * as stage from "./stage.ts";
import * as transfers from "./transfers.ts";

/** It is packed here, so that it is small on any host, and its length is known. */
async function download(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("game.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, onward) {
      curtain.advance(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const code = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(code, { headers }));
}

async function load(): Promise<void> {
  const module = await download();
  await Promise.all([start({ module_or_path: module }), sound.open(module)]);
}

async function play(): Promise<void> {
  const query = location.search.slice(1);
  if (/(^|&)(mode|seed|cannon|difficulty)=/i.test(query)) {
    await curtain.waitForThePlayer();
    // A reload then offers to continue the run, and does not start another.
    history.replaceState(null, "", location.pathname);
  }
  await files.open();
  transfers.acceptDrops();
  game.play(query, matchMedia("(pointer: coarse)").matches);
  document.addEventListener("visibilitychange", () => document.hidden && game.pageHidden());
  addEventListener("pagehide", game.pageHidden);
}

async function keepForOffline(): Promise<void> {
  await navigator.serviceWorker.register("offline.js");
}

if (stage.prepare()) {
  try {
    await load();
    // It needs HTTPS and storage. The game plays without it.
    keepForOffline().catch(console.warn);
    await play();
  } catch (error) {
    curtain.say("cannot-load", String(error));
  }
} else {
  curtain.say("no-webgl");
}
