// All that the page offers: its rounds and its numbered puzzles.

/** @import { Day, Puzzle } from "../data.js" */
import { DATA } from "../data.js";
import { dayFor, Round } from "./round.js";

/** @typedef {{round: Round, index: number, number: number, day: Day | null, puzzle: Puzzle}} Entry */

export const ROUNDS = DATA.menus.map((menu) => new Round(menu));
export const LESSONS = new Round(DATA.lessons);

/** The puzzles of every set, in order: number 1 comes first. @type {Entry[]} */
export const ENTRIES = ROUNDS.filter(({ menu }) => menu.kind === "set")
  .flatMap((round) =>
    round.shapes.map((puzzle, index) => ({ round, index, number: puzzle.number ?? 0, day: dayFor(puzzle), puzzle })),
  )
  .sort((first, second) => first.number - second.number);

const ids = new Set();
for (const { puzzle } of ENTRIES) {
  puzzle.repeat = ids.has(puzzle.stored.id);
  ids.add(puzzle.stored.id);
}

/** @param {Day} day @returns {Entry | undefined} */
export const entryOn = (day) => (DATA.daily === null ? undefined : ENTRIES[day - DATA.daily]);

/** Of a puzzle that the page has more than once: the last that has come by this day, or else the first.
 * @param {string} id @param {Day} by @returns {Entry | undefined} */
export function entryOf(id, by) {
  const entries = ENTRIES.filter(({ puzzle }) => puzzle.stored.id === id);
  return entries.filter(({ day }) => day !== null && day <= by).pop() ?? entries[0];
}

/** A round of one puzzle from a level's stock, for a link to it. @param {string} id */
export function roundOfOne(id) {
  for (const menu of DATA.menus) {
    const puzzle = menu.puzzles.find(({ stored }) => stored.id === id);
    if (puzzle) return new Round({ ...menu, kind: "link", deal: null, bestKey: null, puzzles: [puzzle] });
  }
  return null;
}
