// Keys and game pads, as the two seats of a control panel.

// The bits of enum control, and one more.
export const LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, FIRE = 16, START = 32;

/** By place on the keyboard. Ctrl is no fire button: with W it would close the tab. */
const KEYS = /** @type {Record<string, number>[]} */ ([
  {ArrowLeft: LEFT, ArrowRight: RIGHT, ArrowUp: UP, ArrowDown: DOWN, Space: FIRE, KeyZ: FIRE,
    KeyX: FIRE, Enter: START, NumpadEnter: START, Digit1: START, Numpad1: START},
  {KeyA: LEFT, KeyD: RIGHT, KeyW: UP, KeyS: DOWN, KeyF: FIRE, Digit2: START, Numpad2: START},
]);
const PAD_BUTTONS = [FIRE, FIRE, FIRE, FIRE, FIRE, FIRE, FIRE, FIRE, 0, START, 0, 0,
  UP, DOWN, LEFT, RIGHT];
const PAD_SELECT = 8;
const PAD_DEAD_ZONE = 0.45;
// A straight push has more of the circle than a diagonal: this is the tangent of 27 degrees.
const DIAGONAL = 0.51;

/**
 * @param {number} x
 * @param {number} y
 * @param {number} deadZone
 */
export function directionOf(x, y, deadZone) {
  if (Math.hypot(x, y) < deadZone) {
    return 0;
  }
  return (Math.abs(x) > DIAGONAL * Math.abs(y) ? x < 0 ? LEFT : RIGHT : 0) |
    (Math.abs(y) > DIAGONAL * Math.abs(x) ? y < 0 ? UP : DOWN : 0);
}

export class Seat {
  constructor() {
    /** @type {Map<string, number>} what each key, pad or finger holds */
    this.sources = new Map();
    this.pressed = 0;
  }

  /**
   * @param {string} source
   * @param {number} bits
   */
  hold(source, bits) {
    this.pressed |= bits & ~(this.sources.get(source) || 0);
    if (bits) {
      this.sources.set(source, bits);
    } else {
      this.sources.delete(source);
    }
  }

  /** A press that is over before the tick still counts as held for it. */
  take() {
    const pressed = this.pressed;
    this.pressed = 0;
    return {held: [...this.sources.values()].reduce((all, bits) => all | bits, pressed), pressed};
  }
}

export const seats = [new Seat(), new Seat()];
export const panel = {hasKeys: false, hasHadPad: false, padCount: 0, selectIsDown: false};

/**
 * @param {KeyboardEvent} event
 * @param {boolean} down
 */
export function readKey(event, down) {
  const seat = KEYS.findIndex(keys => event.code in keys);
  if (seat < 0) {
    return;
  }
  seats[seat].hold(event.code, down ? KEYS[seat][event.code] : 0);
  if (down) {
    panel.hasKeys = true;
    event.preventDefault();
  }
}

/** @returns {boolean} whether a pad's Select has just been pressed */
export function readPads() {
  const all = panel.hasHadPad ? Array.from(navigator.getGamepads()) : [];
  const pads = /** @type {Gamepad[]} */ (all.filter(Boolean));
  const wasDown = panel.selectIsDown;

  panel.padCount = pads.length;
  panel.selectIsDown = pads.some(({buttons}) => buttons.length > PAD_SELECT &&
    buttons[PAD_SELECT].pressed);
  seats.forEach((seat, index) => {
    const pad = pads[index];
    seat.hold("pad", !pad ? 0 : pad.buttons.reduce(
      (bits, button, number) => bits | (button.pressed ? PAD_BUTTONS[number] : 0),
      directionOf(pad.axes[0] || 0, pad.axes[1] || 0, PAD_DEAD_ZONE)));
  });
  return panel.selectIsDown && !wasDown;
}

/** A key that is let go in another window is never heard of. */
export function releaseAll() {
  seats.forEach(seat => seat.sources.clear());
}
