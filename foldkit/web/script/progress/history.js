// A player's history: one set of records that only grows. Everything that the page shows of a player's progress is
// worked out from it, and two histories are merged by taking their union.
//
// A record is never removed. It may be written again with more in it, as a try is after each move, and then it has a
// later `at`. Of two versions of a record the later one is kept, so the order of merging makes no difference.
//
// The modules in this folder share these words:
//
//   try           a go at one puzzle; the first is scored, and later ones are practice
//   sitting       the part of a try that is played in one tab with no reload
//   stock         the puzzles from which a level deals its rounds
//   terms         a key of what makes two rounds comparable, under which they share a best
//   the way       how a puzzle is solved, which a hint or a solution gives away
//   edition       one export of a page
//   publication   the editions that share a player's results, such as all that were at one address

/** @import { Day } from "../data.js" */

/**
 * A try at a puzzle, as far as it got in one sitting. Going on after a reload, in another tab or on another device
 * starts a new record with a copy of the events, so no two tabs ever write the same one.
 * @typedef {object} TryRecord
 * @property {"try"} kind
 * @property {string} id
 * @property {number} at When it was last written. See `nextStamp`.
 * @property {string} edition The name of the edition in which it was made.
 * @property {string} puzzle The puzzle's id.
 * @property {string | null} round The id of the dealt round that it is part of.
 * @property {Day | null} day On a daily page, the date whose puzzle it was.
 * @property {boolean} practice
 * @property {string[]} events What happened, in order. rules/attempt.js lists them.
 * @property {number} milliseconds
 * @property {Day} begunOn
 * @property {Day} [playedOn] The date of its last event.
 * @property {Day} [nextDay] The date on which the next daily puzzle was due.
 * @property {number} [fewest] The fewest folds that solve the puzzle.
 * @property {string} [browser] Which browser it was played in.
 * @property {OldFacts} [old] Only a try that an earlier release stored has this.
 */

/**
 * What an earlier release said of a try, in place of the facts that it did not keep.
 * @typedef {object} OldFacts
 * @property {string} release
 * @property {Day} [day] The date whose puzzle it was, if that is certain.
 * @property {boolean} [inTime] Whether it counted for a streak.
 * @property {number} [folds] The folds of a match whose moves were not kept.
 * @property {string} [copyOf] The id of the record that an edition has adopted. See conversion.js.
 */

/**
 * A round that a level dealt. It is written again when the player goes back to it from another round.
 * @typedef {object} RoundRecord
 * @property {"round"} kind
 * @property {string} id
 * @property {number} at
 * @property {string} stock The key of the menu that dealt it.
 * @property {string | null} terms That menu's `bestKey`.
 * @property {number[]} places Its puzzles' places in the stock.
 * @property {string | null} replaces The id of an unfinished round that the player gave up for this one.
 * @property {number[]} [earlier] The silhouettes that an earlier release remembered having dealt before it.
 */

/**
 * An edition of a page was seen at an address. publication.js tells from these which editions belong together.
 * @typedef {object} EditionRecord
 * @property {"edition"} kind
 * @property {string} id
 * @property {number} at
 * @property {string} name
 * @property {string} address
 * @property {string[]} marks
 * @property {string} [follows] The name under which release 1.2.0 filed this edition's tries.
 */

/** @typedef {{kind: "solution", id: string, at: number, puzzle: string}} SolutionRecord A solution was shown. */

// Earlier releases kept these two in place of the tries that they came from.
/** @typedef {{kind: "old-best", id: string, at: number, terms: string, score: number}} OldBest */
/**
 * @typedef {{kind: "old-day", id: string, at: number, edition: string, day: Day, inTime: boolean, star: boolean}} OldDay
 */

/** @typedef {TryRecord | RoundRecord | EditionRecord | SolutionRecord | OldBest | OldDay} HistoryRecord */
/** @typedef {(value: unknown) => boolean} Check */

const LONGEST_TEXT = 2000;

/** @type {Check} */
const isText = (value) => typeof value === "string" && value.length <= LONGEST_TEXT;
/** @type {Check} */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
/** @type {Check} */
const isDay = (value) => Number.isInteger(value) && Math.abs(Number(value)) < 3_000_000;
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
/** @type {(check: Check) => Check} */
const orNull = (check) => (value) => value === null || check(value);
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);

/**
 * Gives a check that a value is an object whose fields pass these checks.
 * @param {Record<string, Check>} checks
 * @returns {Check}
 */
function having(checks) {
  const pairs = Object.entries(checks);
  return (value) => value instanceof Object && pairs.every(([name, check]) => check(Reflect.get(value, name)));
}

const isAnyRecord = having({ kind: isText, id: isText, at: isCount });

const isOldFacts = having({
  release: isText,
  day: optional(isDay),
  inTime: optional(isFlag),
  folds: optional(isCount),
  copyOf: optional(isText),
});

const isTry = having({
  edition: isText,
  puzzle: isText,
  round: orNull(isText),
  day: orNull(isDay),
  practice: isFlag,
  events: listOf(isText),
  milliseconds: isCount,
  begunOn: isDay,
  playedOn: optional(isDay),
  nextDay: optional(isDay),
  fewest: optional(isCount),
  browser: optional(isText),
  old: optional(isOldFacts),
});

const isRound = having({
  stock: isText,
  terms: orNull(isText),
  places: listOf(isCount),
  replaces: orNull(isText),
  earlier: optional(listOf(isCount)),
});

const CHECKS_BY_KIND = new Map([
  ["try", isTry],
  ["round", isRound],
  ["edition", having({ name: isText, address: isText, marks: listOf(isText), follows: optional(isText) })],
  ["solution", having({ puzzle: isText })],
  ["old-best", having({ terms: isText, score: Number.isFinite })],
  ["old-day", having({ edition: isText, day: isDay, inTime: isFlag, star: isFlag })],
]);

/**
 * Says whether a stored value is a sound record. One of a kind that a later release has added is carried along.
 * @param {unknown} value
 * @returns {value is HistoryRecord}
 */
export function isRecord(value) {
  if (!isAnyRecord(value)) return false;
  const check = CHECKS_BY_KIND.get(/** @type {HistoryRecord} */ (value).kind);
  return check ? check(value) : true;
}

/**
 * Orders records from the earliest to the latest, in the same way in every browser.
 * @param {HistoryRecord} first
 * @param {HistoryRecord} second
 */
export function byTime(first, second) {
  if (first.at !== second.at) return first.at - second.at;
  if (first.id === second.id) return 0;
  return first.id < second.id ? -1 : 1;
}

/**
 * Says whether one version of a record replaces another. A tie goes by their text, so that every browser agrees.
 * @param {HistoryRecord} record
 * @param {HistoryRecord} other
 */
function isLaterVersion(record, other) {
  if (record.at !== other.at) return record.at > other.at;
  return JSON.stringify(record) > JSON.stringify(other);
}

/** Gives an id that no other record has. */
export function freshId() {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return [...numbers].map((number) => number.toString(36)).join("-");
}

export class History {
  /** @type {Map<string, HistoryRecord>} */
  #records = new Map();
  /** @type {Map<string, unknown>} */
  #workedOut = new Map();
  #latestStamp = 0;

  /**
   * Adds a record unless this or a later version is here already, and says whether it did.
   * @param {HistoryRecord} record
   */
  add(record) {
    const known = this.#records.get(record.id);
    if (known && !isLaterVersion(record, known)) return false;
    this.#records.set(record.id, record);
    this.#latestStamp = Math.max(this.#latestStamp, record.at);
    this.#workedOut.clear();
    return true;
  }

  /** Gives the `at` for a new record: the time now, but always after every record here, whatever the clock says. */
  nextStamp() {
    return Math.max(Date.now(), this.#latestStamp + 1);
  }

  /**
   * Works something out, and remembers it under this name until the history grows.
   * @template Value
   * @param {string} name
   * @param {() => Value} workOut
   */
  remember(name, workOut) {
    if (!this.#workedOut.has(name)) this.#workedOut.set(name, workOut());
    return /** @type {Value} */ (this.#workedOut.get(name));
  }

  /** Every record, from the earliest to the latest. */
  get records() {
    return this.remember("records", () => [...this.#records.values()].sort(byTime));
  }

  /**
   * @template {HistoryRecord["kind"]} Kind
   * @param {Kind} kind
   */
  all(kind) {
    const records = this.remember(`all ${kind}`, () => this.records.filter((record) => record.kind === kind));
    return /** @type {Extract<HistoryRecord, {kind: Kind}>[]} */ (records);
  }

  /**
   * Gives the tries at one puzzle, or those of one round, from the earliest to the latest.
   * @param {"puzzle" | "round"} field
   * @param {string} id
   */
  triesOf(field, id) {
    const groups = this.remember(`tries by ${field}`, () => grouped(this.all("try"), (record) => record[field]));
    return groups.get(id) ?? [];
  }
}

/**
 * Sorts items into groups, keeping their order.
 * @template Item, Key
 * @param {Item[]} items
 * @param {(item: Item) => Key} keyOf
 */
export function grouped(items, keyOf) {
  /** @type {Map<Key, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
