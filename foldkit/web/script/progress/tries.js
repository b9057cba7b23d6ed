// What the records of the tries at one shape come to: which one is scored, which one a practice goes on from, and
// whether the player has seen the way.

/** @import { Ending } from "../rules/attempt.js" */
/** @import { History, TryRecord } from "./history.js" */
import { isEnding, isFold, isMove } from "../rules/attempt.js";
import { byTime } from "./history.js";

/** Besides moves, these events show that a try was more than a look. */
const PLAYING_EVENTS = ["hint", "skipped", "matched"];

/**
 * @typedef {object} Outcome
 * @property {Ending | null} ending
 * @property {boolean} matched
 * @property {string[]} moves
 * @property {number} folds
 * @property {number} hints
 * @property {boolean} untimed
 * @property {boolean} known
 */

/**
 * Sums up a try's events. This needs no puzzle, so it also works for one that the page no longer has.
 * @param {TryRecord} record
 * @returns {Outcome}
 */
export function outcomeOf({ events, old }) {
  const last = events.at(-1) ?? "";
  return {
    ending: isEnding(last) ? last : null,
    matched: last === "matched",
    moves: events.filter(isMove),
    folds: old?.folds ?? events.filter(isFold).length,
    hints: events.filter((event) => event === "hint").length,
    untimed: events.includes("untimed"),
    known: events.includes("known"),
  };
}

/**
 * Says whether the player did anything in a try. Opening a puzzle and leaving it is only a look.
 * @param {TryRecord} record
 */
export const wasPlayed = ({ events }) => events.some((event) => isMove(event) || PLAYING_EVENTS.includes(event));

/**
 * Gives the numbers by which first tries are ranked, the weightiest first. The try with the highest is scored.
 * @param {TryRecord} record
 */
function rankOf(record) {
  const { ending, matched, moves } = outcomeOf(record);
  const isOver = ending !== null && ending !== "skipped";
  const hasMoves = moves.length > 0;
  const howItWent = [matched, hasMoves, isOver].map(Number);
  const howEarly = [-record.at];
  const howFar = [moves.length, record.events.length, record.milliseconds];
  return howItWent.concat(isOver ? howEarly : howFar);
}

/**
 * Orders first tries from the lowest rank to the highest.
 * @param {TryRecord} first
 * @param {TryRecord} second
 */
function byRank(first, second) {
  const firstRank = rankOf(first);
  const secondRank = rankOf(second);
  for (const [index, number] of firstRank.entries()) {
    if (number !== secondRank[index]) return number - secondRank[index];
  }
  return byTime(first, second);
}

/**
 * Gives the try that is scored. There are several records of a first try if it took several sittings, or if two
 * devices each had one. A match counts before anything else, and folds count before a mere look. Of tries that are
 * over the earliest counts, and of others the one that has got furthest.
 * @param {TryRecord[]} records The tries at one shape.
 */
export function scoredTry(records) {
  const firstTries = records.filter((record) => !record.practice);
  return firstTries.sort(byRank).at(-1);
}

/**
 * Gives the latest try that is not scored: a practice, or folds from another device that the scored try lacks.
 * @param {TryRecord[]} records The tries at one shape, from the earliest to the latest.
 */
export function latestPractice(records) {
  const scored = scoredTry(records);
  const scoredMoves = scored ? outcomeOf(scored).moves : [];
  const candidates = records.filter((record) => {
    if (record.practice) return true;
    const { ending, moves } = outcomeOf(record);
    const hasOtherMoves = moves.some((move, index) => move !== scoredMoves[index]);
    return !ending && hasOtherMoves;
  });
  return candidates.at(-1);
}

/**
 * Gives the try that solved its puzzle in the fewest folds, if any did.
 * @param {TryRecord[]} records
 */
export function shortestMatch(records) {
  const matches = records.filter((record) => outcomeOf(record).matched);
  return matches.sort((first, second) => outcomeOf(first).folds - outcomeOf(second).folds).at(0);
}

/**
 * A star is for solving a puzzle in the fewest folds, at any try.
 * @param {TryRecord} record
 * @param {number | undefined} fewest
 */
export function earnsStar(record, fewest) {
  const { matched, folds } = outcomeOf(record);
  return matched && folds === fewest;
}

/**
 * Gives the record of the last time that a puzzle's solution was shown, on any page of the site.
 * @param {History} history
 * @param {string} puzzleId
 */
export function solutionShown(history, puzzleId) {
  const byPuzzle = history.remember("solutions", () => {
    return new Map(history.all("solution").map((record) => [record.puzzle, record]));
  });
  return byPuzzle.get(puzzleId);
}

/**
 * Says whether the player has seen a hint for a puzzle, or its solution, on any page of the site.
 * @param {History} history
 * @param {string} puzzleId
 */
export function knowsTheWay(history, puzzleId) {
  if (solutionShown(history, puzzleId)) return true;
  return history.triesOf("puzzle", puzzleId).some(({ events }) => events.includes("hint"));
}
