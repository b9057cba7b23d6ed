// Opening the history as the page starts, and saving and loading it as a file. The file has all of a player's
// progress on a site, to keep or to take to another browser.

/** @import { HistoryRecord } from "./history.js" */
/** @import { Fields } from "./store.js" */
import { adopt, convert, oldStorage } from "./conversion.js";
import { isRecord } from "./history.js";
import { ourEditions, THIS_EDITION } from "./publication.js";
import { SETTINGS_KEY, settingsToCarry, takeSettings } from "./settings.js";
import { currentHistory, fieldsOf, keep, noteChange, parsed } from "./store.js";

const FORMAT = "foldkit.progress";
const VERSION = 2;
/** This is several times what a browser stores for a site. */
export const LARGEST_FILE_BYTES = 30_000_000;

/** @param {HistoryRecord[]} records */
function merge(records) {
  keep(records);
  keep(adopt(currentHistory()));
}

/** Adds this edition to the history, with whatever earlier releases have left in the browser. */
export function openHistory() {
  merge([THIS_EDITION, ...convert(oldStorage())]);
  noteChange(); // This is written on every visit, so it shows at once whether the browser keeps anything.
}

/** Gives the text of a progress file. Each record has a line of its own. */
export function progressFile() {
  const settings = JSON.stringify(settingsToCarry());
  const head = `"format":"${FORMAT}","version":${VERSION},"settings":${settings}`;
  const lines = currentHistory().records.map((record) => JSON.stringify(record));
  return `{${head},"history":[\n${lines.join(",\n")}\n]}\n`;
}

/**
 * Gives the sound records and the settings of a progress file, or null if this release does not know its version.
 * @param {Fields} file
 */
function contentsOf(file) {
  if (file.version === VERSION) {
    const listed = Array.isArray(file.history) ? file.history : [file.history];
    const records = listed.filter(isRecord);
    return { records, settings: fieldsOf(file.settings), isWhole: records.length === listed.length };
  }
  if (file.version === 1) {
    const stored = new Map(Object.entries(fieldsOf(file.kept)));
    return { records: convert(stored), settings: fieldsOf(stored.get(SETTINGS_KEY)), isWhole: true };
  }
  return null;
}

/**
 * Adds a progress file to the history, and gives the key of the text that says how that went.
 * @param {string} text
 */
export function loadProgress(text) {
  const file = parsed(text);
  if (file.format !== FORMAT || typeof file.version !== "number") return "not_progress";
  const contents = contentsOf(file);
  if (!contents) return "later_progress";
  merge(contents.records);
  takeSettings(contents.settings);
  if (!contents.isWhole) return "loaded_partly";
  const editions = ourEditions(currentHistory());
  const isOfThisPage = contents.records.some((record) => record.kind === "edition" && editions.has(record.name));
  return isOfThisPage ? "loaded" : "loaded_elsewhere";
}
