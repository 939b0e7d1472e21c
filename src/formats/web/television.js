// SPDX-License-Identifier: MIT-0
// Shows a machine's picture as large as there is room for, in its true shape.

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

class Television {
  /**
   * @param {HTMLElement} room
   * @param {HTMLCanvasElement} canvas
   */
  constructor(room, canvas) {
    this.room = room;
    this.canvas = canvas;
    this.small = document.createElement("canvas");
  }

  /**
   * Pixels are enlarged a whole number of times, and the browser smooths only the remainder. That
   * keeps them both sharp and even.
   * @param {Machine} machine
   */
  fit({picture, aspect}) {
    const width = Math.max(1, Math.min(this.room.clientWidth, this.room.clientHeight * aspect));
    const height = width / aspect;
    const enlarge = (/** @type {number} */ pixels, /** @type {number} */ length) =>
      pixels * Math.min(Math.ceil(length * devicePixelRatio / pixels), 8);

    this.small.width = picture.width;
    this.small.height = picture.height;
    this.canvas.width = enlarge(picture.width, width);
    this.canvas.height = enlarge(picture.height, height);
    this.canvas.style.width = `${width}px`;
    this.canvas.style.height = `${height}px`;
  }

  /** @param {Machine} machine */
  show(machine) {
    const context = contextOf(this.canvas);
    contextOf(this.small).putImageData(machine.draw(), 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.small, 0, 0, this.canvas.width, this.canvas.height);
  }
}
