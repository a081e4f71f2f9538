// Files and text, into the page and out of it.

import { admit } from "./files.ts";
import { fileArrived, textCopied } from "./game.js";

/** Enough for the game to see that a file is past its largest limit. */
const MOST_BYTES = 64 * 1024 * 1024 + 1;
const DOWNLOAD_MS = 60_000;

async function bringIn(files: Iterable<File>): Promise<void> {
  // A folder cannot be read. Handed on as empty, it gets the game's own refusal.
  const contents = (file: File) =>
    file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
  const paths = [...files].map(async (file) =>
    admit(file.name, new Uint8Array(await contents(file))),
  );
  for (const path of await Promise.all(paths)) fileArrived(path);
}

export function acceptDrops(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    bringIn(event.dataTransfer?.files ?? []);
  });
}

export function pick(): void {
  // No `accept`, since phones grey out files of a kind that they do not know.
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.onchange = () => bringIn(picker.files ?? []);
  picker.click();
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    textCopied();
  } catch (error) {
    textCopied(String(error));
  }
}
