// Shows the module's picture, as large and as crisp as the stage allows.
import {byId} from "./dom.js";

/** @typedef {import("./core.js").Core} Core */

// Pixels are a whole number of the screen's own, unless that would leave less of the size.
const LEAST_FILL = 0.85;

const canvas = /** @type {HTMLCanvasElement} */ (byId("picture"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", {alpha: false}));

function fit() {
  const stage = byId("stage").getBoundingClientRect();
  const ratio = devicePixelRatio;
  const most = Math.min(stage.width / canvas.width, stage.height / canvas.height) * ratio;
  const scale = (Math.floor(most) >= LEAST_FILL * most ? Math.floor(most) : most) / ratio;
  const centre = (/** @type {number} */ start, /** @type {number} */ spare) =>
    `${Math.round((start + spare / 2) * ratio) / ratio - start}px`;

  Object.assign(canvas.style, {
    width: `${canvas.width * scale}px`,
    height: `${canvas.height * scale}px`,
    left: centre(stage.left, stage.width - canvas.width * scale),
    top: centre(stage.top, stage.height - canvas.height * scale),
  });
}

/** @param {Core} core */
export function present(core) {
  const width = core.api.pictureWidth(), height = core.api.pictureHeight();
  if (canvas.width !== width) {
    Object.assign(canvas, {width, height});
    fit();
  }
  const pixels = new Uint8ClampedArray(core.memory.buffer, core.api.picture(), 4 * width * height);
  context.putImageData(new ImageData(pixels, width), 0, 0);
}

export function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => undefined); // the browser has its reasons, and the game goes on
}

new ResizeObserver(fit).observe(byId("stage"));
