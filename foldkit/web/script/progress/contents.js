// All that the page offers: its rounds, its numbered puzzles, and the daily streak.

/** @import { Puzzle } from "../data.js" */
import { DATA } from "../data.js";
import { today } from "./days.js";
import { historyOf } from "./player.js";
import { Round } from "./round.js";

/** @typedef {{round: Round, index: number, number: number, puzzle: Puzzle}} Entry */

/** The puzzles of every set, in order: number 1 comes first. @type {Entry[]} */
export const ENTRIES = [];

export const ROUNDS = DATA.menus.map((menu) => {
  if (menu.kind !== "set") return new Round(menu);
  const round = new Round(menu, ENTRIES.length + 1);
  for (const [index, puzzle] of menu.puzzles.entries()) {
    ENTRIES.push({ round, index, puzzle, number: ENTRIES.length + 1 });
  }
  return round;
});

export const LESSONS = new Round(DATA.lessons);

/** A round of one puzzle from a level's stock, for a link to it. @param {string} id */
export function roundOfOne(id) {
  for (const menu of DATA.menus) {
    const puzzle = menu.puzzles.find(({ stored }) => stored.id === id);
    if (puzzle) return new Round({ ...menu, kind: "set", deal: null, bestKey: null, saveKey: id, puzzles: [puzzle] });
  }
  return null;
}

/** @returns {Entry | undefined} */
export const todaysEntry = () => (DATA.daily === null ? undefined : ENTRIES[today() - DATA.daily]);

/** The days in a row whose puzzle was solved on the day. Today's does not break it while there is still time. */
export function streak() {
  const first = DATA.daily;
  if (first === null) return 0;
  /** @param {number} index */
  const kept = (index) => ENTRIES[index] && historyOf(ENTRIES[index].puzzle).days.includes(first + index);
  const latest = kept(today() - first) ? today() - first : today() - first - 1;
  let length = 0;
  while (kept(latest - length)) length += 1;
  return length;
}
