// SPDX-License-Identifier: MIT-0
// Queues each frame's sound behind the last.

const SAMPLE_RATE = 48000;
const USUAL_LEAD = 0.06 * SAMPLE_RATE;
const MOST_LEAD = 0.2 * SAMPLE_RATE;

class Speaker {
  constructor() {
    /** @type {AudioContext | null} */
    this.context = null;
    this.isOn = true;
    this.nextSample = 0;
  }

  /** Browsers allow this only while they handle a key, a click or the end of a touch. */
  wake() {
    this.context = this.context || new AudioContext({sampleRate: SAMPLE_RATE});
    if (this.context.state !== "running") this.context.resume();
  }

  /** @param {Int16Array} samples */
  play(samples) {
    const {context} = this;
    if (!this.isOn || !samples.length || !context || context.state !== "running") return;

    // The sound card's clock drifts from the screen's, so the queue can run dry or grow long.
    const now = Math.ceil(context.currentTime * SAMPLE_RATE);
    if (this.nextSample < now) this.nextSample = now + USUAL_LEAD;
    if (this.nextSample > now + MOST_LEAD) return;

    const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.getChannelData(0).set(Float32Array.from(samples, sample => sample / 32768));
    const source = new AudioBufferSourceNode(context, {buffer});
    source.connect(context.destination);
    source.start(this.nextSample / SAMPLE_RATE);
    this.nextSample += samples.length;
  }
}
