// Scores, in exact fractions as in foldkit itself, and the result file from which foldkit works them out again.

/** @import { Level, Menu } from "../data.js" */
/** @import { Attempt, Ending } from "./attempt.js" */
import { DATA } from "../data.js";

/**
 * All that a score needs to know of an attempt.
 * @typedef {object} Scored
 * @property {Level} level
 * @property {Ending | null} ending
 * @property {boolean} matched
 * @property {number} folds
 * @property {number} fewest
 * @property {number} milliseconds
 * @property {number} hints
 * @property {boolean} known
 * @property {boolean} untimed
 */

/** @typedef {{top: bigint, bottom: bigint}} Fraction */

/**
 * @param {number} top
 * @returns {Fraction}
 */
function fraction(top, bottom = 1) {
  return { top: BigInt(Math.round(top)), bottom: BigInt(Math.round(bottom)) };
}

const ZERO = fraction(0);

/**
 * @param {Fraction} first
 * @param {Fraction} second
 * @returns {Fraction}
 */
function plus(first, second) {
  return { top: first.top * second.bottom + second.top * first.bottom, bottom: first.bottom * second.bottom };
}

/**
 * @param {Fraction} first
 * @param {Fraction} second
 * @returns {Fraction}
 */
function times(first, second) {
  return { top: first.top * second.top, bottom: first.bottom * second.bottom };
}

/**
 * Rounds a fraction to two decimals, with halves going up.
 * @param {Fraction} value
 */
export function rounded({ top, bottom }) {
  const hundredths = (200n * top + bottom) / (2n * bottom);
  return Number(hundredths) / 100;
}

/**
 * Gives the points for the match, for using few folds and for pace.
 * @param {Scored} attempt
 */
export function pointParts({ matched, fewest, folds, milliseconds, level, untimed }) {
  if (!matched) return { match: ZERO, economy: ZERO, pace: ZERO };
  const paceTime = Math.round(level.pace_time * 1000);
  return {
    match: fraction(DATA.points.match),
    economy: fraction(DATA.points.folds * fewest, folds),
    pace: untimed ? ZERO : fraction(DATA.points.pace * paceTime, Math.max(paceTime, milliseconds)),
  };
}

/** @param {Scored} attempt */
export function points(attempt) {
  const { match, economy, pace } = pointParts(attempt);
  return [match, economy, pace].reduce(plus);
}

/**
 * Gives the mean of the attempts' points, each multiplied by its level's adjustment.
 * @param {Scored[]} attempts
 */
export function roundScore(attempts) {
  let total = ZERO;
  for (const attempt of attempts) {
    if (!attempt.matched) continue;
    const adjustment = fraction(attempt.level.adjustment * 1000, 1000);
    total = plus(total, times(points(attempt), adjustment));
  }
  return rounded(times(total, fraction(1, attempts.length)));
}

/**
 * Says why this round's score cannot be a best. The answer is empty if it can.
 * @param {Scored[]} attempts
 */
export function whyNoBest(attempts) {
  if (attempts.some((attempt) => !attempt.ending)) return "unfinished";
  if (attempts.some((attempt) => attempt.hints)) return "hints";
  if (attempts.some((attempt) => attempt.known)) return "shown";
  if (attempts.some((attempt) => attempt.untimed)) return "untimed";
  return "";
}

/**
 * Gives the text of a result file. Having been shown the way beforehand is recorded there as one more hint.
 * @param {Menu} menu
 * @param {Attempt[]} attempts
 */
export function resultFile(menu, attempts) {
  const played = attempts.map((attempt) => {
    const hints = attempt.known ? attempt.hints + 1 : attempt.hints;
    return {
      puzzle: attempt.puzzle.stored,
      moves: attempt.moves,
      seconds: attempt.milliseconds / 1000,
      hints: hints || undefined,
      untimed: attempt.untimed || undefined,
    };
  });
  return JSON.stringify({ ...menu.header, attempts: played }, null, 1);
}
