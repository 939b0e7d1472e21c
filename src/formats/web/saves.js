// SPDX-License-Identifier: MIT-0
// Keeps a game in progress in the browser. Pages on one site, or on one disk, share that storage.

/** @typedef {{time: number, state: string, recording: Recording}} Save */

const SAVE_PREFIX = "tilespool:";

/**
 * A run becomes a character beyond the bytes, for its length, and then its byte. The browser's own
 * compression is no use here, since a page that is closing cannot wait for it.
 * @param {Uint8Array} state
 */
function packState(state) {
  return bytesToText(state).replace(/([^])\1{2,4000}/g,
    (run, byte) => String.fromCharCode(256 + run.length) + byte);
}

/** @param {string} packed */
function unpackState(packed) {
  return textToBytes(packed.replace(/([\u0100-\uffff])([^])/g,
    (run, length, byte) => byte.repeat(length.charCodeAt(0) - 256)));
}

/**
 * @param {string} slot
 * @returns {Save | null}
 */
function readSave(slot) {
  try {
    const save = JSON.parse(localStorage.getItem(SAVE_PREFIX + slot) || "null");
    return typeof save.state === "string" && Array.isArray(save.recording.ended) ? save : null;
  } catch (error) {
    return null;
  }
}

/** @param {string} slot */
function timeOfSave(slot) {
  const save = readSave(slot);
  return save ? save.time : 0;
}

/**
 * If the storage is full, the games that were played longest ago make room.
 * @param {string} slot
 * @param {Save} save
 * @returns {boolean} whether the browser took it
 */
function writeSave(slot, save) {
  try {
    localStorage.setItem(SAVE_PREFIX + slot, JSON.stringify(save));
    return true;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const [oldest] = (isFull ? Object.keys(localStorage) : [])
      .filter(key => key.startsWith(SAVE_PREFIX) && key !== SAVE_PREFIX + slot)
      .map(key => key.slice(SAVE_PREFIX.length))
      .sort((one, other) => timeOfSave(one) - timeOfSave(other));
    if (!oldest) return false;
    localStorage.removeItem(SAVE_PREFIX + oldest);
    return writeSave(slot, save);
  }
}
