// The canvas: its size, its keys, and the full screen.

import { stop } from "./curtain.ts";
import { pageHidden, screenFilled } from "./game.js";
import { part } from "./parts.ts";

/** More pixels than this show nothing more of a 640x360 picture. */
const LONGEST_SIDE = 4096;

/** False if the browser cannot draw the game. */
export function prepare(): boolean {
  const trial = document.createElement("canvas").getContext("webgl2");
  if (!trial) return false;
  const longest = Math.min(LONGEST_SIDE, trial.getParameter(trial.MAX_TEXTURE_SIZE));
  trial.getExtension("WEBGL_lose_context")?.loseContext();
  fit(longest);
  addEventListener("resize", () => fit(longest));

  const canvas = part("#game", HTMLCanvasElement);
  canvas.addEventListener("keydown", (key) => isTheBrowsers(key) || key.preventDefault());
  for (const kind of ["contextmenu", "wheel", "touchstart"]) {
    canvas.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("webglcontextlost", () => {
    pageHidden();
    stop("The WebGL context was lost.");
  });
  document.addEventListener("fullscreenchange", () => screenFilled(isFilled()));
  return true;
}

/** A screen that is too dense for a texture gets a smaller canvas, stretched. */
function fit(longest: number): void {
  const needed = Math.ceil(Math.max(innerWidth, innerHeight) * devicePixelRatio);
  const stretch = Math.max(1, needed / (longest - 1));
  const { style } = part("#stage", HTMLElement);
  style.width = style.height = `${100 / stretch}%`;
  style.scale = `${stretch}`;
}

/** Reloading, zooming and the like. F11 is the game's own. */
function isTheBrowsers({ ctrlKey, metaKey, code }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || (/^F\d+$/.test(code) && code !== "F11");
}

const isFilled = () => Boolean(document.fullscreenElement);

export async function fillScreen(isWanted: boolean): Promise<void> {
  try {
    if (isWanted === isFilled()) return;
    await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    screenFilled(isFilled());
  }
}

export function describe(state: string, focus: string, tick: number): void {
  const canvas = part("#game", HTMLCanvasElement);
  Object.assign(canvas.dataset, { state, tick });
  canvas.ariaLabel = focus;
}

export function announce(notice: string): void {
  part("#notices", HTMLElement).textContent = notice;
}
