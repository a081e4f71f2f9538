// The line to the mixer in `worklet.ts`.

let context: AudioContext | undefined;
let mixer: AudioWorkletNode | undefined;

/** A worklet needs HTTPS. Without one, the game plays in silence. */
export async function open(module: WebAssembly.Module): Promise<void> {
  try {
    context = new AudioContext();
    await context.audioWorklet.addModule(new URL("worklet.js", import.meta.url));
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { module } };
    mixer = new AudioWorkletNode(context, "mixer", options);
    mixer.connect(context.destination);
  } catch (error) {
    console.warn(error);
  }
  // Sound may start only in answer to a key or a tap.
  for (const kind of ["keydown", "pointerup", "touchend", "visibilitychange"]) {
    addEventListener(kind, follow, { capture: true });
  }
}

function follow(): void {
  if (document.hidden) context?.suspend();
  else context?.resume();
}

/** An effect that cannot be heard now would be stale later. */
export function send(order: Uint8Array, lasts: boolean): void {
  if (lasts || context?.state === "running") mixer?.port.postMessage(order);
}
