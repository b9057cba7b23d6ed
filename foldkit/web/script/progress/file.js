// All of a player's progress on a site as one file, to keep or to take to another browser.

/** @import { Fields } from "./store.js" */
import { carryOver } from "./carrying.js";
import { ROUNDS } from "./contents.js";
import { offerBest, scoreIn } from "./player.js";
import { PUBLICATION, publicationOf } from "./publication.js";
import { fieldsOf, keyOf, keysFrom, parsed, read, readText, update } from "./store.js";

const FORMAT = "foldkit.progress";
const VERSION = 1;
const LARGEST = 30_000_000; // bytes: several times what a browser stores for a site
const SAVED = /^foldkit\.(shape|day|edition|round|best|puzzle|player|try)\.1\./;

export function progressFile() {
  const keys = keysFrom("foldkit.").filter((key) => SAVED.test(key));
  const kept = keys.map((key) => [key, key.startsWith(keyOf("best")) ? readText(key) : read(key)]);
  return JSON.stringify({ format: FORMAT, version: VERSION, kept: Object.fromEntries(kept) }, null, 1);
}

/** A first try that has ended here stays. One that has not gives way to a try that has got further.
 * @param {Fields} ours @param {Fields} theirs */
function mergedShape(ours, theirs) {
  const [mine, other] = [fieldsOf(ours.first), fieldsOf(theirs.first)];
  const isBehind = !mine.ending && (other.ending || Number(other.milliseconds) > Number(mine.milliseconds));
  const folds = [ours.folds, theirs.folds].map(Number).filter((count) => count > 0);
  return {
    ...theirs,
    ...ours,
    ...(isBehind ? { first: other } : {}),
    ...(folds.length ? { folds: Math.min(...folds) } : {}),
  };
}

/** Whether it is the key of a round here in which no move has been made. @param {string} key */
function isIdleRound(key) {
  const round = ROUNDS.find(({ menu }) => keyOf("round", menu.key) === key);
  return round?.attempts.every(({ moves, ending }) => !moves.length && !ending) ?? false;
}

/** The name that this browser has for each of a file's publications. @param {[string, unknown][]} kept */
function namesHere(kept) {
  const editions = kept.filter(([key]) => key.startsWith(keyOf("edition"))).map(([, value]) => fieldsOf(value));
  /** @type {Map<unknown, string>} */
  const names = new Map();
  for (const edition of editions) {
    const name = publicationOf(edition);
    if (name && names.get(edition.publication) !== PUBLICATION) names.set(edition.publication, name);
  }
  return names;
}

/** Adds what the file has to what is here, and gives the key of a text that says how that went. @param {File} file */
export async function loadProgress(file) {
  const text = file.size > LARGEST ? null : await file.text().catch(() => null);
  const { format, version, kept } = parsed(text);
  if (format !== FORMAT) return "not_progress";
  if (version !== VERSION) return "later_progress";
  const entries = Object.entries(fieldsOf(kept)).filter(([key]) => SAVED.test(key));
  const names = namesHere(entries);
  for (const [theirKey, value] of entries) {
    const [, kind, , owner] = theirKey.split(".");
    const key = kind === "shape" || kind === "day" ? theirKey.replace(owner, names.get(owner) ?? owner) : theirKey;
    const theirs = { ...fieldsOf(value) };
    if (kind === "edition") theirs.publication = names.get(theirs.publication) ?? theirs.publication;
    if (kind === "best") offerBest(key, scoreIn(value));
    else if (isIdleRound(key)) update(key, theirs);
    else update(key, kind === "shape" ? mergedShape(read(key), theirs) : { ...theirs, ...read(key) });
  }
  carryOver();
  return [...names.values()].includes(PUBLICATION) ? "loaded" : "loaded_elsewhere";
}
