// The browser's storage. Each record of the history has a key of its own, so tabs never write over each other, and
// damage to one key harms nothing else.
//
//   foldkit.history.2.ID        a record
//   foldkit.changed.2           a token that changes with every record, so that a tab can tell when to read again
//   foldkit.player.1.settings   this browser's preferences
//   foldkit.place.1.PAGE        where the player left off
//
// Earlier releases wrote other keys. conversion.js reads those, and they are left as they are.

/** @import { HistoryRecord } from "./history.js" */
import { freshId, History, isRecord } from "./history.js";

/** @typedef {Record<string, unknown>} Fields */

const RECORD_PREFIX = "foldkit.history.2.";
const CHANGE_KEY = "foldkit.changed.2";

/** @type {Map<string, string>} What the browser refused to keep. It lasts until the page closes. */
const refused = new Map();
/** @type {Map<string, {text: string, record: HistoryRecord}>} The records as they were last read, by their keys. */
const lastRead = new Map();
/** @type {string | null | undefined} The token of the last change that this tab has read, if it has read any. */
let lastChange;
let history = new History();

/** @param {string} prefix */
export function keysWith(prefix) {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is blocked, so all that there is lies in `refused`.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** @param {string} key */
export function readText(key) {
  try {
    return refused.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeText(key, text) {
  try {
    localStorage.setItem(key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
}

/**
 * Gives an object as it is, and anything else as an empty one.
 * @param {unknown} value
 * @returns {Fields}
 */
export function fieldsOf(value) {
  const isObject = value instanceof Object && !Array.isArray(value);
  return isObject ? /** @type {Fields} */ (value) : {};
}

/**
 * Parses a JSON object. One that is missing or damaged reads as empty.
 * @param {string | null} text
 */
export function parsed(text) {
  try {
    return fieldsOf(JSON.parse(text ?? "{}"));
  } catch {
    return {};
  }
}

/** @param {string} key */
function readRecord(key) {
  const text = readText(key) ?? "";
  const known = lastRead.get(key);
  if (known?.text === text) return known.record;
  const record = parsed(text);
  if (!isRecord(record)) return null;
  lastRead.set(key, { text, record });
  return record;
}

/** Gives the player's history, with all that other tabs have added to it. */
export function currentHistory() {
  const change = readText(CHANGE_KEY);
  if (change !== lastChange) {
    lastChange = change;
    history = new History();
    for (const key of keysWith(RECORD_PREFIX)) {
      const record = readRecord(key);
      if (record) history.add(record);
    }
  }
  return history;
}

/**
 * Adds records to the history, and stores those that are new to it.
 * @param {HistoryRecord[]} records
 */
export function keep(records) {
  const growing = currentHistory();
  let hasGrown = false;
  for (const record of records) {
    if (!growing.add(record)) continue;
    writeText(RECORD_PREFIX + record.id, JSON.stringify(record));
    hasGrown = true;
  }
  if (hasGrown) noteChange();
}

/** Tells other tabs to read the history again. */
export function noteChange() {
  lastChange = freshId();
  writeText(CHANGE_KEY, lastChange);
}

/**
 * Calls a function when another tab has changed what is stored, unless only a try's clock has moved.
 * @param {() => void} listener
 */
export function onOtherTab(listener) {
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (key !== null && !key.startsWith("foldkit.")) return;
    if (key === CHANGE_KEY || key?.startsWith("foldkit.place.")) return;
    lastChange = undefined; // Two tabs may have written their tokens at once, so the token is not trusted here.
    const before = parsed(oldValue);
    const after = parsed(newValue);
    const isOnlyClock = after.kind === "try" && before.kind === "try" && String(before.events) === String(after.events);
    if (!isOnlyClock) listener();
  });
}

/** Says whether the browser has kept all that the page gave it. The page gives it something as it starts. */
export const storageWorks = () => refused.size === 0;
