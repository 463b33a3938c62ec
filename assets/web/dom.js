// What the other scripts need of the document. Text goes into it as text, never as markup.

const NOTICE_MS = 8000;
let noticeTimer = 0;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * For text that is set on every frame, and seldom changes.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) {
    byId(id).textContent = text;
  }
}

/**
 * @param {string} text
 * @param {boolean} [lasting]
 */
export function notify(text, lasting) {
  clearTimeout(noticeTimer);
  setText("notice", text);
  noticeTimer = lasting ? 0 : setTimeout(() => setText("notice", ""), NOTICE_MS);
}

/** @param {string} text */
export function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = characters.charCodeAt(i);
  }
  return bytes;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(""));
}
