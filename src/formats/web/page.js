// SPDX-License-Identifier: MIT-0
// Joins the player to the page's buttons, keys and clock.

const SAVE_INTERVAL_MS = 30000;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {GameData} data
 * @param {Parts} parts
 * @param {number} addOns
 */
async function newPlayer(data, parts, addOns) {
  const machine = new Machine(await WebAssembly.instantiate(parts.module), parts, addOns);
  return new Player(machine, data, slotOf(data, addOns));
}

class Page {
  /**
   * @param {GameData} data
   * @param {Parts} parts
   * @param {Player} player
   */
  constructor(data, parts, player) {
    this.data = data;
    this.parts = parts;
    this.player = player;
    this.held = new HeldControls();
    this.speaker = new Speaker();
    this.television = new Television(element("room"),
      /** @type {HTMLCanvasElement} */ (element("picture")));
    this.isPlaying = false;
    this.lastTime = 0;
    this.lastGamepad = 0;

    this.listenToButtons();
    this.listenToControls();
    this.listenToBrowser();
    this.showPlayer();
  }

  listenToButtons() {
    /** @type {Record<string, () => unknown>} */
    const actions = {
      "play": () => this.play(),
      "continue": () => this.play(),
      "restart": () => this.askToRestart(),
      "really-restart": () => this.restart(),
      "pause": () => this.togglePause(),
      "sound": () => this.toggleSound(),
      "add-ons": () => this.toggleAddOns(),
      "full-screen": () => document.fullscreenElement ?
        document.exitFullscreen() : document.documentElement.requestFullscreen(),
      "replay": () => this.downloadReplay(),
      "download": () => download(this.parts.image, document.title, this.data.extension),
    };
    for (const [id, action] of Object.entries(actions)) {
      element(id).addEventListener("click", () => {
        action();
        if (this.isPlaying) element("picture").focus();
      });
    }
    element("add-ons").hidden = !this.data.addOns;
    element("replay").hidden = !this.data.engine;
    element("full-screen").hidden = !document.fullscreenEnabled;
  }

  listenToControls() {
    addEventListener("keydown", event => this.pressKey(event));
    addEventListener("keyup", event => this.held.release(event.code));
    addEventListener("pointerdown", event => {
      if (event.pointerType === "touch") document.body.classList.add("touch");
    });
    addEventListener("pointerup", () => this.isPlaying && this.speaker.wake());
    document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
    for (const control of document.querySelectorAll(".control")) {
      this.held.followTouches(/** @type {HTMLElement} */ (control));
      control.addEventListener("pointerdown", () => this.isPlaying || this.play());
    }
  }

  listenToBrowser() {
    addEventListener("blur", () => this.pause());
    addEventListener("pagehide", () => this.pause());
    document.addEventListener("visibilitychange", () => document.hidden && this.pause());
    new ResizeObserver(() => this.showPicture()).observe(element("room"));
    setInterval(() => this.isPlaying && this.player.save(), SAVE_INTERVAL_MS);

    const animate = (/** @type {number} */ time) => {
      this.advanceTo(time);
      requestAnimationFrame(animate);
    };
    requestAnimationFrame(animate);
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    const name = nameOfKey(event);
    const isForButton = event.target instanceof HTMLButtonElement && /^(ENTER|SPACE)$/.test(name);
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (isForButton) {
      // A key that is still held from the game must not dismiss the curtain.
      if (event.repeat) event.preventDefault();
      return;
    }

    const bit = this.data.keyNames.indexOf(name);
    const controls = this.data.isOwnProgram && bit >= 0 ? 0 : CONTROL_OF_KEY[name];
    if (name === "ESCAPE" || (name === "P" && !this.data.isOwnProgram)) {
      if (!event.repeat) this.togglePause();
    } else if (!controls && bit < 0) {
      return;
    } else if (this.isPlaying) {
      this.speaker.wake();
      if (controls) this.held.press(event.code, controls);
      else this.held.press(event.code, 0, BigInt(1) << BigInt(bit));
    } else if (controls & (Control.start | Control.fire) && !event.repeat) {
      this.play();
    }
    event.preventDefault();
  }

  /** @param {number} time in milliseconds */
  advanceTo(time) {
    const seconds = (time - this.lastTime) / 1000;
    const gamepad = readGamepads();
    const pressed = gamepad & ~this.lastGamepad;
    this.lastTime = time;
    this.lastGamepad = gamepad;
    if (!this.isPlaying) {
      if (pressed & (Control.start | Control.fire)) this.play();
      return;
    }

    const count = this.player.takeFramesDue(seconds);
    for (let frame = 0; frame < count; frame++) {
      const {controls, keys} = this.held.takeFrame();
      this.player.runFrame(controls | gamepad, keys);
      this.speaker.play(this.player.machine.sound());
    }
    if (count > 0) this.television.show(this.player.machine);
    this.offerReplay();
  }

  offerReplay() {
    const {recorder} = this.player;
    element("replay").toggleAttribute("disabled", !recorder || recorder.isEmpty());
  }

  showPicture() {
    this.television.fit(this.player.machine);
    this.television.show(this.player.machine);
  }

  showPlayer() {
    const hasAddOns = this.player.slot !== slotOf(this.data, 0);
    element("add-ons").setAttribute("aria-checked", String(hasAddOns));
    this.showPicture();
    this.showCurtain();
    this.offerReplay();
  }

  showCurtain() {
    const {isUnderWay} = this.player;
    document.body.dataset.state = this.isPlaying ? "playing" : isUnderWay ? "paused" : "new";
    element("pause").setAttribute("aria-pressed", String(!this.isPlaying && isUnderWay));
    element(this.isPlaying ? "picture" : isUnderWay ? "continue" : "play")
      .focus({preventScroll: true});
  }

  play() {
    this.isPlaying = true;
    this.speaker.wake();
    this.showCurtain();
  }

  pause() {
    if (!this.isPlaying) return;
    this.isPlaying = false;
    this.held.releaseAll();
    this.showCurtain();
    element("unsaved").hidden = this.player.save();
  }

  togglePause() {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /** A frame may forbid confirm(), so the page asks by itself. */
  askToRestart() {
    document.body.dataset.state = "asking";
    element("really-restart").focus();
  }

  restart() {
    this.player.restart();
    this.play();
  }

  toggleSound() {
    this.speaker.isOn = !this.speaker.isOn;
    element("sound").setAttribute("aria-pressed", String(this.speaker.isOn));
  }

  /** Each machine has a save of its own, so nothing is lost by switching. */
  async toggleAddOns() {
    const addOns = this.player.slot === slotOf(this.data, 0) ? this.data.addOns : 0;
    this.pause();
    this.player = await newPlayer(this.data, this.parts, addOns);
    this.showPlayer();
  }

  downloadReplay() {
    const {recorder} = this.player;
    if (recorder) download(recorder.toReplay(), document.title, "replay");
  }
}

async function openPage() {
  /** @type {GameData} */
  const data = JSON.parse(element("data").textContent || "");
  const [emulator, firmware, image] =
    await Promise.all([data.emulator, data.firmware, data.image].map(unpack));
  const parts = {module: await WebAssembly.compile(emulator), firmware, image};
  const wasStock = timeOfSave(slotOf(data, 0)) > timeOfSave(slotOf(data, data.addOns));
  return new Page(data, parts, await newPlayer(data, parts, wasStock ? 0 : data.addOns));
}

const opening = openPage();
opening.catch(error => {
  document.body.dataset.state = "failed";
  throw error;
});
