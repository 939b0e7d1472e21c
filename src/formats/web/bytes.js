// SPDX-License-Identifier: MIT-0
// Bytes as text, and as files.

/**
 * One character for each byte.
 * @param {Uint8Array} bytes
 */
function bytesToText(bytes) {
  const STEP = 8192; // a call takes only so many arguments
  let text = "";
  for (let at = 0; at < bytes.length; at += STEP) {
    text += String.fromCharCode(...bytes.subarray(at, at + STEP));
  }
  return text;
}

/** @param {string} text */
function textToBytes(text) {
  return Uint8Array.from(text, character => character.charCodeAt(0));
}

/** @param {string} packed with gzip, and then Base64 */
async function unpack(packed) {
  // @ts-expect-error: TypeScript 4.8 does not know this class.
  const gunzip = new DecompressionStream("gzip");
  const stream = new Blob([textToBytes(atob(packed))]).stream().pipeThrough(gunzip);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {BlobPart} contents
 * @param {string} title
 * @param {string} extension
 */
function download(contents, title, extension) {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) || ["game"];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], {type: "application/octet-stream"}));
  link.download = `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
