// The browser's storage. Each thing has a key of its own, `foldkit.KIND.VERSION.NAME`, so that two tabs write
// over each other only when they play the same shape, and damage to one key harms nothing else.

const VERSION = 1;

/** What the browser refused to keep. It lasts until the page closes. @type {Map<string, string | null>} */
const unkept = new Map();

/** @param {"best" | "round" | "try" | "puzzle" | "place" | "player"} kind @param {string} name */
export const keyOf = (kind, name) => `foldkit.${kind}.${VERSION}.${name}`;

/** @param {string} key */
export function readText(key) {
  if (unkept.has(key)) return unkept.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text Null removes the key. */
export function writeText(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unkept.delete(key);
  } catch {
    unkept.set(key, text);
  }
}

/** What is missing or damaged reads as empty. @param {string} key @returns {Record<string, unknown>} */
export function read(key) {
  try {
    const value = JSON.parse(readText(key) ?? "{}");
    return value?.constructor === Object ? value : {};
  } catch {
    return {};
  }
}

/** @param {string} key @param {Record<string, unknown>} changes */
export const update = (key, changes) => writeText(key, JSON.stringify({ ...read(key), ...changes }));

/** @param {unknown} value @returns {number[]} */
export const wholeNumbers = (value) => (Array.isArray(value) ? value.filter(Number.isInteger) : []);

export function storageWorks() {
  const probe = keyOf("player", "probe");
  writeText(probe, "1");
  const works = !unkept.has(probe);
  writeText(probe, null);
  return works;
}
