// All that the page offers: its rounds and its numbered puzzles.

/** @import { Day, Puzzle } from "../data.js" */
import { DATA } from "../data.js";
import { dayFor } from "./calendar.js";
import { Round } from "./round.js";

/**
 * A puzzle of one of the page's sets.
 * @typedef {object} Entry
 * @property {Round} round
 * @property {number} index Its place in the round.
 * @property {number} number Its place in the whole page, from 1.
 * @property {Day | null} day
 * @property {Puzzle} puzzle
 */

export const ROUNDS = DATA.menus.map((menu) => new Round(menu));
/** The lessons are dealt all together, so that they can be started afresh as a level's round can. */
export const LESSONS = new Round({ ...DATA.lessons, deal: DATA.lessons.puzzles.length });

/** @type {Entry[]} The puzzles of every set, in order: number 1 comes first. */
export const ENTRIES = [];
for (const round of ROUNDS) {
  for (const [index, puzzle] of round.menu.puzzles.entries()) {
    const { number } = puzzle;
    if (number) ENTRIES[number - 1] = { round, index, number, day: dayFor(puzzle), puzzle };
  }
}

/** @param {Day | null} day */
export const entryOn = (day) => (day === null ? undefined : ENTRIES.find((entry) => entry.day === day));

/**
 * Gives the entries that have a puzzle. A page may have the same one more than once.
 * @param {string} id
 */
export const entriesWith = (id) => ENTRIES.filter(({ puzzle }) => puzzle.stored.id === id);

/**
 * Gives the entry that a link to a puzzle leads to: the last that has come by this day, or else the first.
 * @param {string} id
 * @param {Day} latestDay
 * @returns {Entry | undefined}
 */
export function entryOf(id, latestDay) {
  const entries = entriesWith(id);
  const published = entries.filter(({ day }) => day !== null && day <= latestDay);
  return published.at(-1) ?? entries[0];
}

/**
 * Gives a round of one puzzle from a level's stock, for a link to it.
 * @param {string} id
 */
export function roundOfOne(id) {
  for (const menu of DATA.menus) {
    const puzzle = menu.puzzles.find(({ stored }) => stored.id === id);
    if (puzzle) return new Round({ ...menu, kind: "link", deal: null, bestKey: null, puzzles: [puzzle] });
  }
  return null;
}
