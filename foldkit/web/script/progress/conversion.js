// Turns what releases 1.0.0, 1.1.0 and 1.2.0 stored into records of the history. No other module knows their keys.
// A progress file of 1.2.0 holds the same keys as its storage did.
//
//   foldkit.KIND.1.NAME           what it held                                                          release
//   best     TERMS                a best score                                                          all
//   round    STOCK                a level's dealt round                                                 1.1, 1.2
//   puzzle   ID                   whether its way was shown; in 1.1.0 also its folds and streak days    1.1, 1.2
//   try      SET.INDEX.ID.WHICH   a first try or a practice                                             1.1
//   shape    OWNER.ID[.DATE]      both tries, and the fewest folds; the owner is an edition or a stock  1.2
//   day      EDITION.DATE         whether a day was played, in time and in the fewest folds             1.2
//   edition  EDITION.ADDRESS      the name under which an edition's tries were filed                    1.2
//
// `convert` needs no page, so a file may hold the progress of other pages too. But 1.1.0 did not keep which page a try
// was made on, and neither release kept a daily try's date. `adopt` settles that from the puzzles of this page.
// Both name a record by its content, so doing either twice adds nothing.

/** @import { Day } from "../data.js" */
/** @import { History, HistoryRecord, OldFacts, TryRecord } from "./history.js" */
/** @import { Fields } from "./store.js" */
import { DATA } from "../data.js";
import { isEnding } from "../rules/attempt.js";
import { IS_DAILY } from "./calendar.js";
import { ENTRIES, entriesWith, entryOn, roundOfOne } from "./contents.js";
import { dateOf, dayOf } from "./days.js";
import { grouped, isRecord } from "./history.js";
import { ourEditions } from "./publication.js";
import { fieldsOf, keysWith, parsed, readText } from "./store.js";

/** @typedef {Map<string, unknown>} Stored An earlier release's values, by their keys. */
/** @typedef {{edition: string, puzzle: string, round: string | null, old: OldFacts}} Filing Where a try belongs. */

const OLD_KEY = /^foldkit\.(best|round|puzzle|try|shape|day|edition)\.1\.(.+)$/;
/** Release 1.1.0 kept a puzzle's fewest folds for the whole site. Those are filed under this name. */
const WHOLE_SITE = "site";

/** Gives what earlier releases have left in this browser. */
export function oldStorage() {
  /** @type {Stored} */
  const stored = new Map();
  for (const key of keysWith("foldkit.")) {
    if (!OLD_KEY.test(key)) continue;
    const text = readText(key);
    stored.set(key, key.startsWith("foldkit.best.") ? text : parsed(text));
  }
  return stored;
}

/**
 * Gives an id that depends only on some content. It is the content's 64-bit FNV-1a hash.
 * @param {unknown} content
 */
function idOf(content) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(content))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return `old-${hash.toString(36)}`;
}

/**
 * Completes a record with an id that depends only on its fields.
 * @param {Fields} fields
 */
const withId = (fields) => ({ at: 0, ...fields, id: idOf(fields) });

/**
 * @param {unknown} value
 * @returns {number[]}
 */
const wholeNumbers = (value) => (Array.isArray(value) ? value.filter(Number.isInteger) : []);

/**
 * Gives the id of the round that a level had dealt, or null if the key is not that of a level's stock.
 * @param {Stored} stored
 * @param {string} stock
 */
function dealtRoundId(stored, stock) {
  const { dealt } = fieldsOf(stored.get(`foldkit.round.1.${stock}`));
  return dealt ? idOf([stock, dealt]) : null;
}

/**
 * Converts an attempt, which both releases saved in the same form. It gives nothing for one that is missing.
 * @param {unknown} saved
 * @param {boolean} practice
 * @param {Filing} filing
 */
function convertAttempt(saved, practice, filing) {
  const { moves, milliseconds, hints, untimed, known, begunOn, ending } = fieldsOf(saved);
  if (!Array.isArray(moves) || !Number.isInteger(hints) || typeof begunOn !== "number") return [];
  const events = [];
  if (untimed === true) events.push("untimed");
  if (known === true) events.push("known");
  for (let hint = 0; hint < Math.min(Number(hints), DATA.mostMoves); hint++) events.push("hint");
  events.push(...moves.slice(0, DATA.mostMoves).map(String));
  if (isEnding(String(ending))) events.push(ending);
  const at = dateOf(begunOn).getTime();
  return [withId({ kind: "try", at, ...filing, day: null, practice, begunOn, events, milliseconds })];
}

/**
 * Converts the fewest folds that a puzzle was solved in, whose moves were not kept, into a practice that matched.
 * @param {unknown} folds
 * @param {unknown} begunOn
 * @param {Filing} filing
 */
function convertFolds(folds, begunOn, filing) {
  if (!folds) return [];
  const old = { ...filing.old, folds };
  const match = { practice: true, begunOn: begunOn ?? 0, events: ["matched"], milliseconds: 0 };
  return [withId({ kind: "try", ...filing, old, day: null, ...match })];
}

/** @typedef {(name: string, value: unknown, stored: Stored) => Fields[]} Converter */

/** @type {Record<string, Converter>} */
const CONVERTERS = {
  best(terms, value) {
    const isScore = /^\d{1,5}\.\d\d$/.test(String(value));
    return isScore ? [withId({ kind: "old-best", terms, score: Number(value) })] : [];
  },

  round(stock, value, stored) {
    const { dealt, recent, record } = fieldsOf(value);
    // For a set, 1.1.0 wrote this key when "Play again" erased its tries. That becomes a round with no places.
    if (!dealt && record === undefined) return [];
    const places = wholeNumbers(dealt);
    const earlier = wholeNumbers(recent).slice(0, -places.length);
    const id = dealtRoundId(stored, stock) ?? idOf(stock);
    return [{ kind: "round", id, at: 0, stock, terms: null, places, replaces: null, earlier }];
  },

  puzzle(puzzle, value) {
    const { shown, folds, days } = fieldsOf(value);
    const filing = { edition: WHOLE_SITE, puzzle, round: null, old: { release: "1.1.0" } };
    /** @type {Fields[]} */
    const records = convertFolds(folds, 0, filing);
    for (const day of wholeNumbers(days)) {
      records.push(...convertFolds(folds, day, { ...filing, old: { ...filing.old, day, inTime: true } }));
    }
    if (shown === true) records.push({ kind: "solution", id: `solution.${puzzle}`, at: 0, puzzle });
    return records;
  },

  try(name, value, stored) {
    const [set, , puzzle, which] = name.split(".");
    const { folds, days } = fieldsOf(stored.get(`foldkit.puzzle.1.${puzzle}`));
    const begunOn = Number(fieldsOf(value).begunOn);
    const wasInTime = wholeNumbers(days).includes(begunOn);
    const old = wasInTime ? { release: "1.1.0", day: begunOn, inTime: true } : { release: "1.1.0" };
    const filing = { edition: set, puzzle, round: dealtRoundId(stored, set), old };
    const records = convertAttempt(value, which === "practice", filing);
    return filing.round ? records : [...records, ...convertFolds(folds, begunOn, filing)];
  },

  shape(name, value, stored) {
    const [owner, puzzle, date] = name.split(".");
    const { first, practice, folds } = fieldsOf(value);
    const old = date ? { release: "1.2.0", day: dayOf(date) } : { release: "1.2.0" };
    const filing = { edition: owner, puzzle, round: dealtRoundId(stored, owner), old };
    const { ending, moves, begunOn } = fieldsOf(first);
    const firstTryHasThem = ending === "matched" && Array.isArray(moves) && moves.length === folds;
    return [
      ...convertAttempt(first, false, filing),
      ...convertAttempt(practice, true, filing),
      ...(firstTryHasThem ? [] : convertFolds(folds, begunOn, filing)),
    ];
  },

  day(name, value) {
    const [edition, date] = name.split(".");
    const { played, inTime, perfect } = fieldsOf(value);
    if (played !== true) return [];
    const howItWent = { inTime: inTime === true, star: perfect === true };
    return [withId({ kind: "old-day", edition, day: dayOf(date), ...howItWent })];
  },

  edition(nameAndAddress, value) {
    const [name] = nameAndAddress.split(".");
    const { publication, address, marks } = fieldsOf(value);
    return [withId({ kind: "edition", name, address, marks, follows: publication })];
  },
};

/**
 * Gives the records for all that an earlier release stored. What is damaged is left out.
 * @param {Stored} stored
 * @returns {HistoryRecord[]}
 */
export function convert(stored) {
  /** @type {unknown[]} */
  const records = [];
  for (const [key, value] of stored) {
    const [, kind, name] = OLD_KEY.exec(key) ?? [];
    if (kind) records.push(...CONVERTERS[kind](name, value, stored));
  }
  return records.filter(isRecord);
}

/**
 * Says whether this page has a try's puzzle on the day on which that try counted for a streak.
 * @param {TryRecord} record
 */
function isOnItsDay({ puzzle, old }) {
  return old?.inTime === true && entryOn(old.day ?? null)?.puzzle.stored.id === puzzle;
}

/**
 * A calendar of 1.1.0 is ours if it has our first day and any of our puzzles, or one of our puzzles on its very day,
 * or nothing but our puzzles on whatever days.
 * @param {string} set
 * @param {TryRecord[]} tries
 */
function isOurCalendar(set, tries) {
  const atOurPuzzles = tries.filter(({ puzzle }) => entriesWith(puzzle).length > 0);
  if (set === DATA.menus[0].key && atOurPuzzles.length > 0) return true;
  if (tries.some(isOnItsDay)) return true;
  return atOurPuzzles.length === tries.length && tries.some(({ old }) => old?.inTime);
}

/**
 * A set of 1.1.0 is ours if it has the key of one of our menus, or is a link into a stock. Since the author may have
 * changed it, it is also ours if half of its puzzles are in those of our sets whose own keys have no tries.
 * @param {string} set
 * @param {Map<string, TryRecord[]>} sets The tries of every set.
 */
function isOurSet(set, sets) {
  if (DATA.menus.some(({ key }) => key === set) || roundOfOne(set)) return true;
  const tries = sets.get(set) ?? [];
  if (tries.some(({ old }) => old?.inTime)) return false;
  const changedEntries = ENTRIES.filter(({ round }) => !sets.has(round.menu.key));
  const ourIds = new Set(changedEntries.map(({ puzzle }) => puzzle.stored.id));
  const triedIds = [...new Set(tries.map(({ puzzle }) => puzzle))];
  const sharedIds = triedIds.filter((id) => ourIds.has(id));
  return sharedIds.length >= triedIds.length / 2;
}

/**
 * Gives the tries of 1.1.0 that were made on this page.
 * @param {History} history
 * @param {TryRecord[]} tries
 */
function triesOfThisPage(history, tries) {
  const sets = grouped(tries, (record) => record.edition);
  const siteWide = sets.get(WHOLE_SITE) ?? [];
  sets.delete(WHOLE_SITE);
  const ours = [];
  for (const [set, triesOfSet] of sets) {
    const isOurs = IS_DAILY ? isOurCalendar(set, triesOfSet) : isOurSet(set, sets);
    if (isOurs) ours.push(...triesOfSet);
  }
  // "Play again" erased a set's tries, and left only what was kept for the whole site.
  const playedAgain = new Set(history.all("round").map(({ stock }) => stock));
  /** @param {TryRecord} record */
  const wasErased = ({ puzzle }) => entriesWith(puzzle).some(({ round }) => playedAgain.has(round.menu.key));
  const oursOfSiteWide = siteWide.filter(IS_DAILY ? isOnItsDay : wasErased);
  return [...ours, ...oursOfSiteWide];
}

/**
 * Gives the date whose puzzle an old try was at, or null if this page cannot tell. That date had come when the try was
 * begun, unless a link opened it a day early.
 * @param {TryRecord} record
 * @param {Set<Day>} playedDays The dates that 1.2.0 marked as played.
 */
function dateOfOldTry({ puzzle, begunOn, old }, playedDays) {
  if (old?.day !== undefined) return old.day;
  const dates = entriesWith(puzzle).map(({ day }) => Number(day));
  const played = dates.find((day) => playedDays.has(day) && day <= begunOn + 1);
  return played ?? dates.find((day) => day <= begunOn) ?? null;
}

/**
 * Gives the tries that one release stored, without the copies that `adopt` has made of them.
 * @param {string} release
 * @param {TryRecord[]} tries
 */
const originalsOf = (release, tries) => tries.filter(({ old }) => old?.release === release && !old.copyOf);

/**
 * Gives copies, filed under this edition, of the old tries that this page can place and no other edition of it has.
 * The originals stay, since another page of the site may be their true owner.
 * @param {History} history
 */
export function adopt(history) {
  const editions = ourEditions(history);
  const oldTries = history.all("try").filter(({ old, round }) => old && round === null);
  const ourTries = oldTries.filter(({ edition }) => editions.has(edition));
  const adopted = new Set(ourTries.map(({ old }) => old?.copyOf));
  const ourOldDays = history.all("old-day").filter(({ edition }) => editions.has(edition));
  const playedDays = new Set(ourOldDays.map(({ day }) => day));

  const ownerless = originalsOf("1.1.0", oldTries);
  const undated = IS_DAILY ? originalsOf("1.2.0", ourTries) : [];
  /** @type {TryRecord[]} */
  const copies = [];
  for (const record of [...triesOfThisPage(history, ownerless), ...undated]) {
    if (adopted.has(record.id) || !record.old) continue;
    const day = IS_DAILY ? dateOfOldTry(record, playedDays) : null;
    if (IS_DAILY && day === null) continue;
    const fewest = entriesWith(record.puzzle).at(0)?.puzzle.stored.min_folds;
    const old = { ...record.old, copyOf: record.id };
    copies.push({ ...record, id: `${record.id}.${DATA.edition}`, edition: DATA.edition, day, fewest, old });
  }
  return copies;
}
