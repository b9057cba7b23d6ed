// Dealing a round from a level's stock.

/** @import { Puzzle } from "../data.js" */
import { wasShown } from "./player.js";

const REMEMBERED = 2 / 3; // of the silhouettes. Remembering all would deal them in one order for ever.

/**
 * At random, but silhouettes that were dealt lately come last, and so do puzzles whose solution has been shown.
 * Gives the places in the stock of those dealt, and the silhouettes to remember, oldest first.
 * @param {Puzzle[]} stock @param {number} count @param {number[]} recent
 */
export function deal(stock, count, recent) {
  const ranked = stock
    .map((puzzle, place) => {
      const silhouette = puzzle.silhouette ?? place;
      const shown = Number(wasShown(puzzle));
      return { place, silhouette, shown, lateness: recent.indexOf(silhouette), luck: Math.random() };
    })
    .sort((a, b) => a.lateness - b.lateness || a.shown - b.shown || a.luck - b.luck);
  const oneOfEach = new Map();
  for (const each of ranked) {
    if (!oneOfEach.has(each.silhouette)) oneOfEach.set(each.silhouette, each);
  }
  const hand = [...new Set([...oneOfEach.values(), ...ranked])].slice(0, count);
  const fresh = hand.map(({ silhouette }) => silhouette);
  const remembered = Math.max(count, Math.floor(oneOfEach.size * REMEMBERED));
  return {
    dealt: hand.map(({ place }) => place),
    recent: [...recent.filter((silhouette) => !fresh.includes(silhouette)), ...fresh].slice(-remembered),
  };
}
