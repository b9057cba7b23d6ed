// The browser's storage. Each thing has a key of its own, `foldkit.KIND.1.NAME`, so that two tabs write over each
// other only when they play the same shape, and damage to one key harms nothing else.
//
//   KIND      NAME                 what it holds
//   shape     PUBLICATION.ID       the first try at a puzzle, a half-made practice, and the fewest folds made
//   day       PUBLICATION.DATE     whether the day was played, solved in time for a streak, and in the fewest folds
//   edition   EDITION.ADDRESS      the publication that an export belongs to
//   round     STOCK                a level's dealt round. Its shapes are kept under the stock too.
//   best      TERMS                the best score of all rounds that can be compared
//   puzzle    ID                   whether any page has shown its solution
//   place     CONTENTS             where the player left off
//   player    settings
//   try                            what release 1.1.0 kept in place of shapes and days

/** @typedef {"shape" | "day" | "edition" | "round" | "best" | "puzzle" | "place" | "player" | "try"} Kind */
/** @typedef {Record<string, unknown>} Fields */

/** What the browser refused to keep. It lasts until the page closes. @type {Map<string, string | null>} */
const unkept = new Map();

/** @param {Kind} kind @param {...string} name */
export const keyOf = (kind, ...name) => `foldkit.${kind}.1.${name.join(".")}`;

/** In order. @param {string} start */
export function keysFrom(start) {
  const keys = new Set(unkept.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is blocked, so all that there is lies in `unkept`.
  }
  return [...keys].filter((key) => key.startsWith(start) && readText(key) !== null).sort();
}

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

/** @param {unknown} value @returns {Fields} */
export const fieldsOf = (value) => (value?.constructor === Object ? /** @type {Fields} */ (value) : {});

/** @param {unknown} value @returns {number[]} */
export const wholeNumbers = (value) => (Array.isArray(value) ? value.filter(Number.isInteger) : []);

/** What is missing or damaged reads as empty. @param {string | null} text */
export function parsed(text) {
  try {
    return fieldsOf(JSON.parse(text ?? "{}"));
  } catch {
    return {};
  }
}

/** @param {string} key */
export const read = (key) => parsed(readText(key));

/** @param {string} key @param {Fields} changes */
export const update = (key, changes) => writeText(key, JSON.stringify({ ...read(key), ...changes }));

/** Whether all that the page has tried to keep was kept. It tries as it starts. */
export const storageWorks = () => unkept.size === 0;
