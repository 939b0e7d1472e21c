// SPDX-License-Identifier: MIT-0
// The keyboard, gamepads and touches, gathered between frames.

// As in machines/machine.h.
const Control = {
  left: 1, right: 2, up: 4, down: 8, actionLeft: 16, actionRight: 32, bothActions: 48, pause: 64,
  giveUp: 128, start: 256, fire: 512,
};

/** @type {Record<string, number>} */
const CONTROL_OF_KEY = {
  ARROWLEFT: Control.left, ARROWRIGHT: Control.right, ARROWUP: Control.up, ARROWDOWN: Control.down,
  Z: Control.actionLeft, X: Control.actionRight, C: Control.bothActions, H: Control.pause,
  R: Control.giveUp, ENTER: Control.start, SPACE: Control.fire,
};

/** @type {Record<string, string>} */
const NAME_OF_SYMBOL = {" ": "SPACE", ".": "PERIOD", "*": "STAR", "#": "HASH"};

// By the buttons' numbers in the standard layout.
const CONTROL_OF_BUTTON = [
  Control.fire, Control.actionRight, Control.actionLeft, Control.bothActions, Control.actionLeft,
  Control.actionRight, 0, 0, Control.pause, Control.start, 0, 0, Control.up, Control.down,
  Control.left, Control.right,
];

// Games read their keys less often than once a frame, so even the briefest tap lasts this long.
const SHORTEST_PRESS_FRAMES = 4;

/**
 * A key's name as the machines have it. A layout with no Latin letters goes by the key's place.
 * @param {KeyboardEvent} event
 */
function nameOfKey({key, code}) {
  const byPlace = /^Key(.)$/.exec(code);
  if (byPlace && !/^[ -~]$/.test(key)) return byPlace[1];
  return NAME_OF_SYMBOL[key] || key.toUpperCase();
}

/**
 * @param {number} x from -1 to 1
 * @param {number} y
 * @param {number} least that counts as a push
 */
function controlsOfStick(x, y, least) {
  // A diagonal takes less of the circle than a straight push, since it is less often meant.
  const reach = Math.max(least, 0.6 * Math.max(Math.abs(x), Math.abs(y)));
  return (x < -reach ? Control.left : 0) | (x > reach ? Control.right : 0) |
    (y < -reach ? Control.up : 0) | (y > reach ? Control.down : 0);
}

function readGamepads() {
  let controls = 0;
  try {
    for (const pad of navigator.getGamepads()) {
      if (!pad) continue;
      controls |= controlsOfStick(pad.axes[0], pad.axes[1], 0.5);
      for (const [number, {pressed}] of pad.buttons.entries()) {
        if (pressed) controls |= CONTROL_OF_BUTTON[number];
      }
    }
  } catch (error) {
    // The page is in a frame that may not have gamepads.
  }
  return controls;
}

class HeldControls {
  constructor() {
    /**
     * By the key's code or the finger's number.
     * @type {Map<string | number, {controls: number, keys: bigint, isDown: boolean, age: number}>}
     */
    this.held = new Map();
  }

  /**
   * @param {string | number} source
   * @param {number} controls
   * @param {bigint} keys the machine's own
   */
  press(source, controls, keys = BigInt(0)) {
    const old = this.held.get(source);
    this.held.set(source, {controls, keys, isDown: true, age: old && old.isDown ? old.age : 0});
  }

  /** @param {string | number} source */
  release(source) {
    const press = this.held.get(source);
    if (press) press.isDown = false;
  }

  releaseAll() {
    this.held.clear();
  }

  takeFrame() {
    let controls = 0;
    let keys = BigInt(0);
    for (const [source, press] of this.held) {
      if (press.age++ >= SHORTEST_PRESS_FRAMES && !press.isDown) {
        this.held.delete(source);
      } else {
        controls |= press.controls;
        keys |= press.keys;
      }
    }
    return {controls, keys};
  }

  /**
   * Makes a touch control of an element: a button if it names a Control, and otherwise a pad.
   * @param {HTMLElement} element
   */
  followTouches(element) {
    const name = /** @type {keyof Control | undefined} */ (element.dataset.control);

    /** @param {PointerEvent} event */
    const move = event => {
      const {left, top, width, height} = element.getBoundingClientRect();
      const controls = name ? Control[name] : controlsOfStick(
        2 * (event.clientX - left) / width - 1, 2 * (event.clientY - top) / height - 1, 0.2);
      this.press(event.pointerId, controls);
      element.dataset.held = Object.entries(Control).filter(([, bit]) => controls & bit)
        .map(([held]) => held).join(" ");
    };

    element.addEventListener("pointerdown", event => {
      element.setPointerCapture(event.pointerId);
      move(event);
    });
    element.addEventListener("pointermove", event => {
      if (element.hasPointerCapture(event.pointerId)) move(event);
    });
    element.addEventListener("lostpointercapture", event => {
      this.release(event.pointerId);
      delete element.dataset.held;
    });
    element.addEventListener("contextmenu", event => event.preventDefault());
  }
}
