// Hints, and the guidance in a lesson: words, and something to point at on the mat.

/** @import { Crease, Fold } from "../data.js" */
/** @import { Attempt } from "../rules/attempt.js" */
import { creaseOf } from "../rules/mat.js";
import { findWay } from "../rules/ways.js";
import { counted } from "../words.js";

/** @typedef {{text: string, clue?: Crease, guide?: Fold}} Advice */

/** @type {Record<string, string>} */
const TECHNIQUES = {
  trim: "a trim will do: fold in along the outline’s edges",
  overhang: "it takes an overhang: a flap lands beyond the paper",
  hidden: "it takes a hidden crease, which is no edge of the outline",
  detour: "it takes a detour: one fold uncovers part of the outline",
};

/** The technique and the last crease first; after that the next fold, or how far to undo.
 * @param {Attempt} attempt @returns {Advice} */
export function hintFor(attempt) {
  const { mat, paper, outline, puzzle } = attempt;
  if (attempt.hints === 1) {
    const clue = creaseOf(puzzle.solution[puzzle.solution.length - 1]);
    const last = `A shortest route ends on ${mat.creaseName(outline, clue)}, in blue.`;
    return { text: `Hint: ${TECHNIQUES[puzzle.technique]}. ${last}`, clue };
  }
  const { undos, folds } = findWay(attempt);
  if (undos) return { text: `Hint: undo ${counted(undos, "fold")}; no way on from here was found.` };
  const left = counted(folds.length, "fold");
  return { text: `Hint: fold ${mat.moveName(paper, folds[0])}. From here it takes ${left}.`, guide: folds[0] };
}

/** @param {Attempt} attempt @returns {Advice} */
export function lessonFor(attempt) {
  const { undos, folds } = findWay(attempt);
  if (undos) return { text: "That will not fit the outline. Press Undo to open the fold again." };
  return {
    text: attempt.standing.length ? "Good. Now follow the arrow." : (attempt.puzzle.advice ?? ""),
    guide: folds[0],
  };
}
