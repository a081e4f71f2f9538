// Runs the game's mixer on the browser's sound thread. See `src/browser/sound.rs`.

interface Synthesiser {
  memory: WebAssembly.Memory;
  openMixer(rate: number): void;
  roomForOrder(length: number): number;
  obeyOrder(): void;
  mix(frames: number): number;
}

/** The mixer calls nothing that the rest of the game imports. */
function withoutImports(module: WebAssembly.Module): Synthesiser {
  const imports: WebAssembly.Imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] ??= {};
    imports[from][name] = () => {
      throw new Error(`the mixer called ${name}`);
    };
  }
  return new WebAssembly.Instance(module, imports).exports as unknown as Synthesiser;
}

class Mixer extends AudioWorkletProcessor {
  readonly #synth: Synthesiser;

  constructor({ processorOptions }: { processorOptions: { module: WebAssembly.Module } }) {
    super();
    this.#synth = withoutImports(processorOptions.module);
    this.#synth.openMixer(sampleRate);
    this.port.onmessage = ({ data }: MessageEvent<Uint8Array>) => {
      const room = this.#synth.roomForOrder(data.length);
      new Uint8Array(this.#synth.memory.buffer).set(data, room);
      this.#synth.obeyOrder();
    };
  }

  process(_inputs: Float32Array[][], [speakers = []]: Float32Array[][]): boolean {
    const length = speakers[0]?.length ?? 0;
    const start = this.#synth.mix(length);
    const frames = new Float32Array(this.#synth.memory.buffer, start, 2 * length);
    for (const [side, speaker] of speakers.entries()) {
      for (let frame = 0; frame < length; frame++) speaker[frame] = frames[2 * frame + side] ?? 0;
    }
    return true;
  }
}

registerProcessor("mixer", Mixer);
