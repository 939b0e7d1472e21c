// SPDX-License-Identifier: MIT-0
// The emulated machine, over the WebAssembly module that machines/web/exports.c describes.

/**
 * @typedef {object} Module
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} allocate
 * @property {(...placesSizesAndAddOns: number[]) => number} boot
 * @property {() => number} state_size
 * @property {(controls: number, keys: bigint, firstStop: number, secondStop: number) => number} run
 * @property {() => number} frames_per_second
 * @property {(address: number) => number} ram_at
 * @property {() => number} picture_width
 * @property {() => number} picture_height
 * @property {() => number} pixel_aspect
 * @property {(canvas: number) => void} draw
 * @property {() => number} samples
 * @property {() => number} count_samples
 */

/** @typedef {{module: WebAssembly.Module, firmware: Uint8Array, image: Uint8Array}} Parts */

const NO_STOP = -1;

class Machine {
  /**
   * @param {WebAssembly.Instance} instance a fresh one
   * @param {Parts} parts
   * @param {number} addOns
   */
  constructor(instance, {firmware, image}, addOns) {
    this.module = /** @type {Module} */ (/** @type {unknown} */ (instance.exports));
    const state = this.module.boot(this.copyIn(firmware), firmware.length, this.copyIn(image),
      image.length, addOns);
    if (!state) throw new Error("The machine refused the game");

    const width = this.module.picture_width();
    const height = this.module.picture_height();
    const size = 4 * width * height;
    this.canvas = this.module.allocate(size);

    // Allocating moves the memory, so these views come after the last of it.
    const {buffer} = this.module.memory;
    this.memory = new Uint8Array(buffer);
    this.state = new Uint8Array(buffer, state, this.module.state_size());
    this.picture = new ImageData(new Uint8ClampedArray(buffer, this.canvas, size), width, height);
    this.aspect = this.module.pixel_aspect() * width / height;
    this.frameSeconds = 1 / this.module.frames_per_second();
  }

  /** @param {Uint8Array} bytes */
  copyIn(bytes) {
    const place = this.module.allocate(bytes.length);
    new Uint8Array(this.module.memory.buffer).set(bytes, place);
    return place;
  }

  /** @param {number} address in the machine's RAM */
  peek(address) {
    return this.memory[this.module.ram_at(address)];
  }

  draw() {
    this.module.draw(this.canvas);
    return this.picture;
  }

  /** The last frame's. */
  sound() {
    return new Int16Array(this.memory.buffer, this.module.samples(), this.module.count_samples());
  }
}
