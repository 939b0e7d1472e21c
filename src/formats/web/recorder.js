// SPDX-License-Identifier: MIT-0
// Writes down each life's moves and places, as the replay file that play/replay.c reads.

/** @typedef {{address: number, weight: number, isBcd: boolean}[]} Counter its bytes in RAM */

/**
 * Where the game's engine keeps things.
 * @typedef {object} Engine
 * @property {string} heading of a replay
 * @property {string} letters for the input's bits, from the lowest
 * @property {number} loaded the address that is reached before each life
 * @property {number} tick and before each tick
 * @property {number} input
 * @property {number} outcome
 * @property {number[]} place the bytes that say where the player is
 * @property {Counter} level
 * @property {Counter} lives
 */

/** @typedef {{level: number, lives: number, inputs: number[], places: number[]}} Life */
/** @typedef {{ended: string[], life: Life | null}} Recording */

// As in games/rulebook.h.
const Outcome = {playing: 0, won: 1, lost: 2};

// A recording is kept with the saved game, where room is scarce. These allow about an hour.
const MOST_RECORDED_CHARACTERS = 1000000;
const MOST_TICKS_IN_LIFE = 50000;

/** @param {string} text */
function wrapLines(text) {
  return text.replace(/(.{1,72})(?: |$)/g, "$1\n");
}

class Recorder {
  /**
   * @param {Machine} machine
   * @param {Engine} engine
   * @param {Recording} recording which it adds to
   */
  constructor(machine, engine, recording) {
    this.machine = machine;
    this.engine = engine;
    this.recording = recording;
  }

  /**
   * @param {number} controls
   * @param {bigint} keys
   */
  runFrame(controls, keys) {
    const {tick, loaded} = this.engine;
    for (;;) {
      const stop = this.machine.module.run(controls, keys, tick, loaded);
      this.noticeEndOfLife();
      if (stop === NO_STOP) return;
      if (stop === loaded) this.endLife("");
      else if (this.machine.peek(this.engine.outcome) === Outcome.playing) this.addTick();
    }
  }

  /** @param {Counter} counter */
  read(counter) {
    return counter.reduce((sum, {address, weight, isBcd}) => {
      const byte = this.machine.peek(address);
      return sum + weight * (isBcd ? 10 * (byte >> 4) + byte % 16 : byte);
    }, 0);
  }

  /** @param {Life} life */
  addPlace(life) {
    life.places.push(...this.engine.place.map(address => this.machine.peek(address)));
  }

  addTick() {
    const {level, lives, input} = this.engine;
    const life = this.recording.life || {level: this.read(level), lives: 0, inputs: [], places: []};
    this.recording.life = life;
    life.lives = this.read(lives);
    life.inputs.push(this.machine.peek(input));
    this.addPlace(life);
    if (life.inputs.length === MOST_TICKS_IN_LIFE) this.endLife("");
  }

  /** Giving up a life sets no outcome, so it shows only in the number of lives. */
  noticeEndOfLife() {
    const {life} = this.recording;
    if (!life) return;
    const outcome = this.machine.peek(this.engine.outcome);
    if (outcome === Outcome.won || outcome === Outcome.lost) {
      this.addPlace(life);
      this.endLife(outcome === Outcome.won ? "won" : "lost");
    } else if (this.read(this.engine.lives) < life.lives) {
      this.endLife("lost");
    }
  }

  /** @param {"won" | "lost" | ""} end */
  endLife(end) {
    const {life, ended} = this.recording;
    if (!life) return;
    ended.push(this.describe(life) + (end && `end ${end}\n`));
    this.recording.life = null;
    while (ended.reduce((sum, text) => sum + text.length, 0) > MOST_RECORDED_CHARACTERS) {
      ended.shift();
    }
  }

  /** @param {Life} life */
  describe({level, inputs, places}) {
    const moves = [];
    for (let start = 0, end = 0; start < inputs.length; start = end) {
      const input = inputs[start];
      while (inputs[end] === input) end++;
      const letters = [...this.engine.letters].filter((letter, bit) => input >> bit & 1);
      moves.push(`${end - start}${letters.join("") || "."}`);
    }
    return `\nlife ${level || 1}\n` + wrapLines(moves.join(" ")) +
      btoa(bytesToText(Uint8Array.from(places))).replace(/.{1,72}/g, "places $&\n");
  }

  isEmpty() {
    return !this.recording.life && this.recording.ended.length === 0;
  }

  toReplay() {
    const {life, ended} = this.recording;
    return this.engine.heading + ended.join("") + (life ? this.describe(life) : "");
  }
}
