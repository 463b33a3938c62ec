// The cabinet: gives it the controls and the time, and takes its picture.
import {START, panel, seats} from "./controls.js";
import {byId} from "./dom.js";
import {keepScores, localSeconds} from "./scores.js";

/** @typedef {import("./core.js").Core} Core */

const upright = matchMedia("(orientation: portrait)");

export class Arcade {
  /**
   * @param {Core} core
   * @param {() => void} onRecording
   */
  constructor(core, onRecording) {
    this.core = core;
    this.page = "";
    /** @type {import("./scores.js").Recording | undefined} the last game's */
    this.recording = undefined;
    core.check(core.api.arcadeStart(Math.random() * 2 ** 53));
    keepScores(core, recording => {
      this.recording = recording;
      onRecording();
    });
    this.tick();
    // A page that the browser keeps, to go back to, carries on.
    addEventListener("pagehide", event => event.persisted || core.api.arcadeShutDown());
  }

  /** @param {boolean} [paused] */
  tick(paused = false) {
    const hasTwoSticks = panel.hasKeys || panel.padCount > 1 ||
      !document.body.classList.contains("touch");

    seats.forEach((seat, index) => {
      const {held, pressed} = seat.take();
      this.core.api.arcadeSeat(index, held & ~START, pressed & ~START, Boolean(pressed & START));
    });
    this.core.api.arcadeTick(localSeconds(), upright.matches, hasTwoSticks, paused);
  }

  pause() {
    this.tick(true);
  }

  draw() {
    const page = this.core.text(this.core.api.arcadeDescribe());
    if (page !== this.page) {
      this.page = page;
      byId("picture").setAttribute("aria-label", `The cabinet: ${page}`);
    }
    this.core.api.arcadeDraw();
  }
}
