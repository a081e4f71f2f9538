// What `src/browser` exports. `wasm-bindgen` writes the module itself.

export default function start(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function play(query: string, isTouched: boolean): void;
export function verify(replay: Uint8Array): string;
export function pageHidden(): void;
export function fileArrived(path: string): void;
export function filesChanged(): void;
export function storageBlocked(): void;
export function storageFailed(error: string): void;
export function textCopied(error?: string): void;
export function screenFilled(isFilled: boolean): void;
