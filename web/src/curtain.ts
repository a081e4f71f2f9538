// What covers the game until it draws, and again if it stops.

import { part } from "./parts.ts";

type Line = "loading" | "play" | "no-webgl" | "cannot-load" | "stopped";

const curtain = part("#curtain", HTMLElement);
const bar = part("progress", HTMLProgressElement);
const status = part("#curtain p", HTMLElement);
const button = part("button", HTMLButtonElement);

const languages: Record<string, Record<Line, string>> = JSON.parse(
  part("#words", HTMLScriptElement).text,
);
const family = (tag: string) => tag.split("-")[0];
const [language = "en"] = navigator.languages.flatMap((wanted) =>
  Object.keys(languages).filter((tag) => family(tag) === family(wanted)),
);
const words = (line: Line) => languages[language]?.[line] ?? languages.en?.[line] ?? line;

document.documentElement.lang = language;
status.textContent = words("loading");

export function advance(bytes: number): void {
  bar.value += bytes;
  status.textContent = `${words("loading")} ${Math.floor(100 * bar.position)}%`;
}

let hasFailed = false;

/** The first cause is the real one. */
export function say(line: Line, cause = ""): void {
  if (hasFailed) return;
  hasFailed = true;
  [curtain.hidden, bar.hidden] = [false, true];
  status.textContent = words(line);
  part("#curtain small", HTMLElement).textContent = cause;
}

export async function waitForThePlayer(): Promise<void> {
  [bar.hidden, button.hidden] = [true, false];
  [status.textContent, button.textContent] = ["", words("play")];
  button.focus();
  await new Promise((pressed) => button.addEventListener("click", pressed));
  [button.hidden, status.textContent] = [true, words("loading")];
}

export function lift(): void {
  curtain.hidden = !hasFailed;
  part("#game", HTMLCanvasElement).focus();
}

export function stop(cause: string): void {
  console.error(cause);
  say("stopped", cause);
}
