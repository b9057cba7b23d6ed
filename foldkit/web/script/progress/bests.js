// The player's best for a menu: the highest score of a round that was finished, timed and unaided.

/** @import { Menu } from "../data.js" */
/** @import { Scored } from "../rules/score.js" */
/** @import { History, TryRecord } from "./history.js" */
import { roundScore, whyNoBest } from "../rules/score.js";
import { grouped } from "./history.js";
import { ourEditions } from "./publication.js";
import { outcomeOf, scoredTry } from "./tries.js";

/**
 * Gives a round's score if it can be a best, or else 0.
 * @param {Menu} menu
 * @param {TryRecord[][]} shapes The tries at each shape of the round.
 */
function fairScore(menu, shapes) {
  /** @type {Scored[]} */
  const attempts = [];
  for (const tries of shapes) {
    const record = scoredTry(tries.filter((each) => outcomeOf(each).ending));
    if (!record) return 0;
    // A round from an earlier edition of a level may have puzzles that this one lacks, but its level is the same.
    const puzzle = menu.puzzles.find(({ stored }) => stored.id === record.puzzle);
    const fewest = puzzle?.stored.min_folds ?? record.fewest;
    const outcome = outcomeOf(record);
    if (!fewest) return 0;
    const isImpossible = outcome.matched && outcome.folds < fewest;
    if (isImpossible) return 0;
    const level = menu.levels[puzzle?.level ?? 0];
    attempts.push({ ...outcome, fewest, level, milliseconds: record.milliseconds });
  }
  return whyNoBest(attempts) ? 0 : roundScore(attempts);
}

/**
 * Gives a round's fair score. If two browsers each played it, what each scored on its own stands too, so that merging
 * their histories takes no best away.
 * @param {Menu} menu
 * @param {TryRecord[][]} shapes
 */
function bestOfRound(menu, shapes) {
  const scores = [fairScore(menu, shapes)];
  const browsers = new Set(shapes.flat().map((record) => record.browser));
  if (browsers.size === 1) return scores[0];
  for (const browser of browsers) {
    const ownShapes = shapes.map((tries) => tries.filter((record) => record.browser === browser || record.old));
    scores.push(fairScore(menu, ownShapes));
  }
  return Math.max(...scores);
}

/**
 * Gives the tries at each shape of every round that can be compared with this menu's. A set is one round.
 * @param {History} history
 * @param {Menu} menu
 * @returns {TryRecord[][][]}
 */
function comparableRounds(history, menu) {
  if (menu.kind === "set") {
    const editions = ourEditions(history);
    /** @param {TryRecord} record */
    const isOurs = (record) => record.round === null && editions.has(record.edition);
    return [menu.puzzles.map(({ stored }) => history.triesOf("puzzle", stored.id).filter(isOurs))];
  }
  const rounds = [];
  for (const { id, stock, terms } of history.all("round")) {
    if (stock !== menu.key && terms !== menu.bestKey) continue;
    const triesByPuzzle = grouped(history.triesOf("round", id), (record) => record.puzzle);
    if (triesByPuzzle.size === menu.deal) rounds.push([...triesByPuzzle.values()]);
  }
  return rounds;
}

/**
 * Gives the player's best for a menu, or 0 if there is none.
 * @param {History} history
 * @param {Menu} menu
 */
export function bestFor(history, menu) {
  if (!menu.bestKey) return 0;
  let best = 0;
  for (const { terms, score } of history.all("old-best")) {
    if (terms === menu.bestKey) best = Math.max(best, score);
  }
  for (const shapes of comparableRounds(history, menu)) best = Math.max(best, bestOfRound(menu, shapes));
  return best;
}
