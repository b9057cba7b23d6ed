// Scores, in exact fractions as in foldkit itself, and the result file from which foldkit works them out again.

/** @import { Menu } from "../data.js" */
/** @import { Attempt } from "./attempt.js" */
import { DATA } from "../data.js";

/** @typedef {[numerator: bigint, denominator: bigint]} Fraction */

/** @param {number} top @returns {Fraction} */
const ratio = (top, bottom = 1) => [BigInt(Math.round(top)), BigInt(Math.round(bottom))];
/** @type {(first: Fraction, second: Fraction) => Fraction} */
const plus = ([p, q], [r, s]) => [p * s + r * q, q * s];
/** @type {(first: Fraction, second: Fraction) => Fraction} */
const times = ([p, q], [r, s]) => [p * r, q * s];

/** To two decimals, half up. @param {Fraction} fraction */
export const rounded = ([p, q]) => Number((200n * p + q) / (2n * q)) / 100;

/** The points for the match, for few folds and for pace. @param {Attempt} attempt */
export function pointParts({ matched, fewest, folds, milliseconds, level, untimed }) {
  if (!matched) return [ratio(0), ratio(0), ratio(0)];
  const pace = Math.round(level.pace_time * 1000);
  return [
    ratio(DATA.points.match),
    ratio(DATA.points.folds * fewest, folds),
    untimed ? ratio(0) : ratio(DATA.points.pace * pace, Math.max(pace, milliseconds)),
  ];
}

/** @param {Attempt} attempt */
export const points = (attempt) => pointParts(attempt).reduce(plus);

/** @param {Attempt[]} attempts */
export function roundScore(attempts) {
  const adjusted = attempts
    .filter((attempt) => attempt.matched)
    .map((attempt) => times(points(attempt), ratio(attempt.level.adjustment * 1000, 1000)));
  return rounded(times(adjusted.reduce(plus, ratio(0)), ratio(1, attempts.length)));
}

/** Why this round's score cannot be a best, if it cannot. @param {Attempt[]} attempts */
export function whyNoBest(attempts) {
  if (attempts.some((attempt) => !attempt.ending)) return "unfinished";
  if (attempts.some((attempt) => attempt.hints)) return "hints";
  if (attempts.some((attempt) => attempt.known)) return "shown";
  return attempts.some((attempt) => attempt.untimed) ? "untimed" : "";
}

/** Having been shown the way beforehand is recorded as one more hint. @param {Menu} menu @param {Attempt[]} attempts */
export function resultFile(menu, attempts) {
  const played = attempts.map(({ puzzle, moves, milliseconds, hints, known, untimed }) => ({
    puzzle: puzzle.stored,
    moves,
    seconds: milliseconds / 1000,
    hints: (known ? hints + 1 : hints) || undefined,
    untimed: untimed || undefined,
  }));
  return JSON.stringify({ ...menu.header, attempts: played }, null, 1);
}
