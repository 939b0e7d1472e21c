// SPDX-License-Identifier: MIT-0
// One machine's game: its pace, its sound, its recording and its save.

/**
 * What formats/web/page-data.c writes.
 * @typedef {object} GameData
 * @property {string} fingerprint of the emulator and the image, which a save belongs to
 * @property {string} emulator these three are for unpack()
 * @property {string} firmware
 * @property {string} image
 * @property {string} extension of the image
 * @property {number} addOns that can be switched on
 * @property {string[]} keyNames the machine's, by their bits
 * @property {Engine | null} engine null if the game cannot be recorded
 * @property {boolean} isOwnProgram which may use any key
 */

// After a longer stall the game goes on from where it was, rather than racing to catch up.
const MOST_CATCH_UP_SECONDS = 0.1;

// Enough for the title to appear.
const WARM_UP_FRAMES = 150;

/**
 * @param {GameData} data
 * @param {number} addOns
 */
function slotOf(data, addOns) {
  return `${data.fingerprint}:${addOns}`;
}

class Player {
  /**
   * @param {Machine} machine just booted
   * @param {GameData} data
   * @param {string} slot to continue from, if it holds a save
   */
  constructor(machine, data, slot) {
    const save = readSave(slot);
    const state = save && unpackState(save.state);

    this.machine = machine;
    this.slot = slot;
    this.secondsOwed = 0;
    this.recording = save ? save.recording : {ended: [], life: null};
    this.recorder = data.engine && new Recorder(machine, data.engine, this.recording);
    for (let frame = 0; frame < WARM_UP_FRAMES; frame++) {
      machine.module.run(0, BigInt(0), NO_STOP, NO_STOP);
    }
    this.firstState = machine.state.slice();
    this.isUnderWay = false;
    if (state && state.length === machine.state.length) {
      machine.state.set(state);
      this.isUnderWay = true;
    }
  }

  /**
   * @param {number} controls
   * @param {bigint} keys
   */
  runFrame(controls, keys) {
    if (this.recorder) this.recorder.runFrame(controls, keys);
    else this.machine.module.run(controls, keys, NO_STOP, NO_STOP);
    this.isUnderWay = true;
  }

  /**
   * How many frames are due, now that more time has passed.
   * @param {number} seconds
   */
  takeFramesDue(seconds) {
    this.secondsOwed += Math.min(seconds, MOST_CATCH_UP_SECONDS);
    const count = Math.floor(this.secondsOwed / this.machine.frameSeconds);
    this.secondsOwed -= count * this.machine.frameSeconds;
    return count;
  }

  /** The recording goes on, so that a play-tester's replay has every try. */
  restart() {
    if (this.recorder) this.recorder.endLife("");
    this.machine.state.set(this.firstState);
  }

  save() {
    return writeSave(this.slot,
      {time: Date.now(), state: packState(this.machine.state), recording: this.recording});
  }
}
