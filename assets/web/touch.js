// A stick for the left thumb and buttons for the right. A press on the picture is fire too.
import {DOWN, FIRE, LEFT, RIGHT, START, UP, directionOf, seats} from "./controls.js";
import {byId} from "./dom.js";

const STICK_DEAD_ZONE = 12; // pixels
const KNOB_TRAVEL = 34;

/**
 * Follows each pointer from where it goes down until it lifts, wherever it has slid to.
 * @param {string} id
 * @param {(event: PointerEvent) => number} read
 * @param {(bits: number) => void} show
 */
function follow(id, read, show) {
  const zone = byId(id);
  const hold = (/** @type {PointerEvent} */ event, /** @type {number} */ bits) => {
    seats[0].hold(`pointer ${event.pointerId}`, bits);
    show(bits);
  };

  zone.addEventListener("pointerdown", event => {
    event.stopPropagation();
    zone.setPointerCapture(event.pointerId);
    hold(event, read(event));
  });
  zone.addEventListener("pointermove", event => {
    if (zone.hasPointerCapture(event.pointerId)) {
      hold(event, read(event));
    }
  });
  zone.addEventListener("pointerup", event => hold(event, 0));
  zone.addEventListener("pointercancel", event => hold(event, 0));
  zone.addEventListener("contextmenu", event => event.preventDefault());
}

/** @param {PointerEvent} event */
function readStick(event) {
  const base = byId("stick-base").getBoundingClientRect();
  return directionOf(event.clientX - base.left - base.width / 2,
    event.clientY - base.top - base.height / 2, STICK_DEAD_ZONE);
}

/** @param {number} bits */
function showStick(bits) {
  const x = Number(Boolean(bits & RIGHT)) - Number(Boolean(bits & LEFT));
  const y = Number(Boolean(bits & DOWN)) - Number(Boolean(bits & UP));
  const travel = KNOB_TRAVEL / (Math.hypot(x, y) || 1);
  byId("stick-knob").style.transform = `translate(${x * travel}px, ${y * travel}px)`;
}

/** @param {string} id */
function showButton(id) {
  return (/** @type {number} */ bits) => byId(id).classList.toggle("down", bits !== 0);
}

export function listenToTouch() {
  follow("stick", readStick, showStick);
  follow("buttons", () => FIRE, showButton("fire"));
  follow("start", () => START, showButton("start"));
  follow("stage", () => FIRE, showButton("fire"));
  document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  // A laptop may have a touch screen beside its mouse.
  addEventListener("pointerup", event => {
    if (event.pointerType === "touch") {
      document.body.classList.add("touch");
    }
  });
}
