// Runs the cabinet or a recording at sixty ticks a second, and answers the tools.
import {Arcade} from "./arcade.js";
import {FIRE, START, panel, readKey, readPads, releaseAll, seats} from "./controls.js";
import {Core} from "./core.js";
import {byId, inputById, notify, setText} from "./dom.js";
import {present, toggleFullScreen} from "./screen.js";
import {speaker} from "./speaker.js";
import {listenToTouch} from "./touch.js";
import {RATE} from "./tunes.js";
import {TICKS_A_SECOND, Viewer, checkRecordingSize, replay} from "./viewer.js";

const MOST_TICKS_A_FRAME = 6;
const SKIP_TICKS = 5 * TICKS_A_SECOND;
const TELEVISION_TICKS = 45 * TICKS_A_SECOND; // from the end

/** The leaderboard serves this page as /watch/ID too. */
const watchedId = location.protocol !== "file:" && /\/watch\/(\d+)$/.exec(location.pathname);
const flags = new URLSearchParams(location.hash.slice(1));

class Page {
  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    this.viewer = new Viewer(core);
    this.arcade = watchedId ? undefined : new Arcade(core, () => this.show(this.shown));
    /** @type {Arcade | Viewer} */
    this.shown = this.arcade || this.viewer;
    this.paused = false;
    this.lastMs = 0;
    this.owed = 0;
  }

  /** @param {Arcade | Viewer} shown */
  show(shown) {
    this.shown = shown;
    document.body.classList.toggle("viewing", shown === this.viewer);
    inputById("save").disabled = !shown.recording;
    if (shown === this.arcade) {
      document.title = this.core.text(this.core.api.venue()) || "coinop";
      setText("heading", document.title);
      setText("verdict", "");
    } else {
      document.title = byId("heading").textContent || "";
    }
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.paused = paused;
    document.body.classList.toggle("paused", paused);
    byId("pause").setAttribute("aria-pressed", String(paused));
    seats.forEach(seat => seat.take());
    if (paused) {
      this.shown.pause();
    } else if (this.shown === this.viewer && this.viewer.hasEnded()) {
      this.viewer.seek(0);
    }
  }

  /** Only a game, or what has a time limit, needs to wait for its player. */
  leave() {
    releaseAll();
    if (this.arcade && this.shown === this.arcade && this.arcade.page !== "attract") {
      this.setPaused(true);
    }
  }

  /**
   * The slack keeps a screen of about 60 Hz at one tick a frame, however its timestamps jitter.
   * @param {number} ms
   */
  ticksDue(ms) {
    const elapsed = Math.min((ms - this.lastMs) * TICKS_A_SECOND / 1000, MOST_TICKS_A_FRAME);
    let ticks = Math.floor(elapsed + 0.25);

    this.lastMs = ms;
    this.owed += elapsed - ticks;
    const correction = Math.abs(this.owed) > 0.75 ? Math.sign(this.owed) : 0;
    this.owed -= correction;
    ticks += correction;
    return ticks;
  }

  /** @param {number} ms */
  frame(ms) {
    const selected = readPads();
    const pressed = (seats[0].pressed | seats[1].pressed) & (FIRE | START);
    const ticks = this.ticksDue(ms);

    if (selected || (pressed && (this.paused || this.shown === this.viewer))) {
      this.setPaused(!this.paused);
    }
    for (let i = 0; i < ticks && !this.paused; i++) {
      this.shown.tick();
    }
    if (!this.paused && this.shown === this.viewer && this.viewer.hasEnded()) {
      this.setPaused(true);
    }
    if (!this.paused) {
      speaker.play(this.core);
    }
    if (ticks > 0) {
      this.shown.draw();
      present(this.core);
    }
    requestAnimationFrame(next => this.frame(next));
  }

  /** @param {File | undefined} file */
  async openFile(file) {
    if (!file || watchedId) {
      return;
    }
    try {
      checkRecordingSize(this.core, file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      this.leave();
      this.viewer.openFile({name: file.name, bytes});
      this.show(this.viewer);
      this.setPaused(false);
      notify("");
    } catch (failure) {
      notify(`${file.name}: ${/** @type {Error} */ (failure).message}`);
    }
  }

  saveRecording() {
    const {name, bytes} = /** @type {import("./scores.js").Recording} */ (this.shown.recording);
    const href = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
    Object.assign(document.createElement("a"), {href, download: name}).click();
  }

  goBack() {
    if (this.arcade) {
      this.show(this.arcade);
      this.setPaused(this.arcade.page !== "attract");
    } else if (flags.has("listed") && history.length > 1) {
      history.back();
    } else if (watchedId) {
      location.href = `../#score/${watchedId[1]}`;
    }
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const skip = Number(event.code === "ArrowRight") - Number(event.code === "ArrowLeft");
    const isTools = target.matches("select") ||
      (target.matches("button") && [" ", "Enter"].includes(event.key));

    if (event.ctrlKey || event.altKey || event.metaKey || isTools) {
      return;
    }
    if (["p", "P", "Escape"].includes(event.key) && !event.repeat) {
      this.setPaused(!this.paused);
    } else if (skip && this.shown === this.viewer) {
      this.viewer.seek(this.viewer.position() + skip * SKIP_TICKS);
      event.preventDefault();
    } else {
      readKey(event, true);
    }
  }

  listen() {
    /** @type {Record<string, () => void>} */
    const tools = {
      back: () => this.goBack(),
      pause: () => this.setPaused(!this.paused),
      mute: () => byId("mute").setAttribute("aria-pressed", String(speaker.muted = !speaker.muted)),
      full: toggleFullScreen,
      save: () => this.saveRecording(),
      open: () => byId("file").click(),
    };
    for (const [id, act] of Object.entries(tools)) {
      byId(id).title = byId(id).textContent || "";
      byId(id).onclick = event => {
        // After a click, Space is the game's again.
        if (event.detail) {
          byId(id).blur();
        }
        act();
      };
    }
    byId("full").hidden = !document.fullscreenEnabled;
    byId("file").onchange = () => {
      this.openFile((inputById("file").files || [])[0]);
      inputById("file").value = "";
    };

    addEventListener("dragover", event => event.preventDefault());
    addEventListener("drop", event => {
      event.preventDefault();
      this.openFile(event.dataTransfer ? event.dataTransfer.files[0] : undefined);
    });
    addEventListener("keydown", event => this.onKey(event));
    addEventListener("keyup", event => readKey(event, false));
    addEventListener("gamepadconnected", () => panel.hasHadPad = true);
    addEventListener("blur", () => this.leave());
    document.addEventListener("visibilitychange", () => document.hidden && this.leave());
    for (const gesture of ["keydown", "pointerup", "gamepadconnected"]) {
      addEventListener(gesture, () => speaker.wake());
    }
    listenToTouch();
  }

  /** @param {string} id */
  async watchScore(id) {
    const [claim, recording] = await Promise.all(
      ["plays", "recordings"].map(kind => fetch(`../api/${kind}/${id}`)));
    if (!claim.ok || !recording.ok) {
      throw new Error("the cabinet cannot give this recording now; try again in a moment");
    }
    // Another of the venue's cabinets may hide initials that this one shows.
    const shown = Object.assign(await claim.json(), flags.has("hidden") && {initials: "***"});
    this.viewer.openScore(shown, new Uint8Array(await recording.arrayBuffer()));
    if (flags.has("television")) {
      parent.postMessage("playing", "*");
      document.body.classList.add("television");
      this.viewer.seek(this.viewer.length - TELEVISION_TICKS);
    }
  }
}

/**
 * The samples that `coinop play --wav` would write, left and right in turn. It takes a module of
 * its own, so as to start from silence.
 * @param {Uint8Array} bytes
 */
async function soundOf(bytes) {
  const core = await Core.start();
  const count = RATE / TICKS_A_SECOND, {ticks} = replay(core, bytes);
  const samples = new Int16Array(2 * count * ticks);

  await Promise.all([...core.tunes.values()].map(tune => tune.rewind()));
  core.api.viewerOpen(core.put(bytes), bytes.length);
  for (let tick = 0; core.api.viewerTick(true) && tick < ticks; tick++) {
    samples.set(core.mix(count), 2 * count * tick);
  }
  return samples;
}

const started = Core.start();

Object.assign(window, {coinop: {
  replay: async (/** @type {Uint8Array} */ bytes) => replay(await started, bytes),
  sound: soundOf,
}});
document.body.classList.toggle("served", Boolean(watchedId));
document.body.classList.toggle("viewing", Boolean(watchedId));
started.then(async core => {
  const page = new Page(core);
  if (watchedId) {
    await page.watchScore(watchedId[1]);
  }
  page.show(page.shown);
  page.listen();
  requestAnimationFrame(ms => page.frame(ms));
}).catch(failure => notify(watchedId ? `This score cannot be shown: ${failure.message}`
  : `The cabinet cannot start in this browser: ${failure.message}`, true));
