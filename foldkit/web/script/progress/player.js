// What outlasts a round: the player's settings, bests, and history with each puzzle.

/** @import { Day, Menu, Puzzle } from "../data.js" */
import { keyOf, read, readText, update, wholeNumbers, writeText } from "./store.js";

const SETTINGS = keyOf("player", "settings");

/** `welcomed` is set once the player has finished a shape or a lesson. @param {"untimed" | "welcomed"} name */
export const setting = (name) => read(SETTINGS)[name] === true;

/** @param {"untimed" | "welcomed"} name @param {boolean} value */
export const keepSetting = (name, value) => update(SETTINGS, { [name]: value });

/** Or 0 if there is none. @param {Menu} menu */
export function best({ bestKey }) {
  const text = bestKey && readText(keyOf("best", bestKey));
  return text && /^\d{1,5}\.\d\d$/.test(text) ? Number(text) : 0;
}

/** Keeps the score if it is a new best, and says whether it was. @param {Menu} menu @param {string} score */
export function offerBest(menu, score) {
  if (!menu.bestKey || Number(score) <= best(menu)) return false;
  writeText(keyOf("best", menu.bestKey), score);
  return true;
}

/** @param {Puzzle} puzzle */
const historyKey = (puzzle) => keyOf("puzzle", puzzle.stored.id);

/**
 * The fewest folds in which the player has solved the puzzle, or 0; whether a hint or its solution has been shown;
 * and the days on which it was solved as the daily puzzle.
 * @param {Puzzle} puzzle
 */
export function historyOf(puzzle) {
  const { folds, shown, days } = read(historyKey(puzzle));
  const solved = Number.isInteger(folds) && Number(folds) >= puzzle.stored.min_folds;
  return { folds: solved ? Number(folds) : 0, shown: shown === true, days: wholeNumbers(days) };
}

/** @param {Puzzle} puzzle */
export const noteShown = (puzzle) => update(historyKey(puzzle), { shown: true });

/** @param {Puzzle} puzzle @param {number} folds @param {Day | null} day Its day, if it was solved in time for a streak. */
export function noteSolved(puzzle, folds, day) {
  const before = historyOf(puzzle);
  const days = day === null ? before.days : [...new Set([...before.days, day])];
  update(historyKey(puzzle), { folds: Math.min(folds, before.folds || folds), days });
}
