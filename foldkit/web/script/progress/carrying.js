// Carries over the tries that release 1.1.0 stored. It kept them under a key of one exact set, or of a daily page's
// first day, so after the author has changed those they can be known only by their puzzles. They are copied into
// gaps and left in place, since another page of the site may be their true owner.

/** @import { Day } from "../data.js" */
/** @import { Round } from "./round.js" */
/** @import { Fields } from "./store.js" */
import { DATA } from "../data.js";
import { ENTRIES, entryOf, entryOn, ROUNDS, roundOfOne } from "./contents.js";
import { PUBLICATION } from "./publication.js";
import { keyOf, keysFrom, read, update, wholeNumbers, writeText } from "./store.js";
import { noteDay } from "./streaks.js";

/** `inTime` is whether it was solved as a daily puzzle, on the day when it was begun.
 * @typedef {{key: string, id: string, which: string, saved: Fields, begunOn: Day, inTime: boolean}} OldTry */

/** By the key of the set that they were made in. */
function oldTries() {
  /** @type {Map<string, OldTry[]>} */
  const sets = new Map();
  for (const key of keysFrom(keyOf("try"))) {
    const [set, , id, which] = key.split(".").slice(3);
    const saved = read(key);
    if (!Number.isInteger(saved.begunOn)) continue;
    const begunOn = Number(saved.begunOn);
    const inTime = wholeNumbers(read(keyOf("puzzle", id)).days).includes(begunOn);
    sets.set(set, [...(sets.get(set) ?? []), { key, id, which, saved, begunOn, inTime }]);
  }
  return sets;
}

/** Whether there was a gap for it. @param {OldTry} old @param {string} key */
function copy({ id, which, saved }, key) {
  const record = read(key);
  if (record[which]) return false;
  const folds = saved.ending === "matched" ? read(keyOf("puzzle", id)).folds : undefined;
  update(key, { folds, ...record, [which]: which === "practice" && saved.ending ? {} : saved });
  return true;
}

/** A calendar is ours if it has our first day and any of our puzzles; or one of our puzzles on its very day; or
 * nothing but our puzzles, on whatever days.
 * @param {string} set @param {OldTry[]} tries */
function carryDays(set, tries) {
  const ours = tries.filter(({ id, begunOn }) => entryOf(id, begunOn));
  const isOurs =
    (set === DATA.menus[0].key && ours.length > 0) ||
    ours.some(({ id, begunOn, inTime }) => inTime && entryOn(begunOn)?.puzzle.stored.id === id) ||
    (ours.length === tries.length && ours.some(({ inTime }) => inTime));
  if (!isOurs) return;
  for (const old of tries) {
    const entry = entryOf(old.id, old.begunOn);
    const day = old.inTime ? old.begunOn : entry?.day;
    const isNew = copy(
      old,
      entry?.puzzle.repeat ? entry.round.keyFor(entry.puzzle) : keyOf("shape", PUBLICATION, old.id),
    );
    const isFirstMatch = old.which === "first" && old.saved.ending === "matched";
    const perfect = isFirstMatch && Object(old.saved.moves).length === entry?.puzzle.stored.min_folds;
    if (isNew && typeof day === "number") noteDay(day, { inTime: old.inTime, perfect });
  }
}

/** Under the key of a menu that has not changed. @param {Round} round @param {OldTry[]} tries */
function carryRound(round, tries) {
  const { kind, key, puzzles } = round.menu;
  for (const old of tries) {
    copy(old, keyOf("shape", kind === "level" ? key : PUBLICATION, old.id));
    if (kind === "level") writeText(old.key, null); // or it would come back in a later round
  }
  // "Play again" erased a set's tries, and left only the fewest folds.
  const wasPlayedAgain = kind === "set" && "record" in read(keyOf("round", key));
  for (const puzzle of wasPlayedAgain ? puzzles : []) {
    const { folds } = read(keyOf("puzzle", puzzle.stored.id));
    update(round.keyFor(puzzle), { folds, ...read(round.keyFor(puzzle)) });
  }
}

/** Any other set is ours if half of its tries are at puzzles of our changed sets, and it is no calendar or level.
 * @param {Map<string, OldTry[]>} sets */
function carrySets(sets) {
  const changed = ENTRIES.filter(({ round }) => !sets.has(round.menu.key));
  const ids = new Set(changed.map(({ puzzle }) => puzzle.stored.id));
  for (const [set, tries] of sets) {
    const round = ROUNDS.find(({ menu }) => menu.key === set);
    const isASet = !read(keyOf("round", set)).dealt && !tries.some((old) => old.inTime);
    if (round) carryRound(round, tries);
    else if (roundOfOne(set) || (isASet && 2 * tries.filter(({ id }) => ids.has(id)).length >= tries.length)) {
      for (const old of tries) copy(old, keyOf("shape", PUBLICATION, old.id));
    }
  }
}

export function carryOver() {
  const sets = oldTries();
  if (DATA.daily === null) carrySets(sets);
  else for (const [set, tries] of sets) carryDays(set, tries);
}
