// Hints, and the guidance in a lesson: words, and a fold to point at on the mat.

/** @import { Fold } from "../data.js" */
/** @import { Try } from "../progress/round.js" */
import { creaseOf } from "../rules/mat.js";
import { findWay } from "../rules/ways.js";
import { creaseName, instruction, say, sentences } from "../words.js";

/** `way` is the folds that lead on to the outline, if it names the first of them.
 * @typedef {{text: string, way?: Fold[]}} Advice */

/** @param {Fold[]} way */
export const lastCrease = (way) => creaseOf(way[way.length - 1]);

/** The technique and the last crease first; after that the next fold, or how far to undo.
 * @param {Try} attempt @returns {Advice} */
export function hintFor(attempt) {
  const { mat, paper, outline, puzzle } = attempt;
  if (attempt.hints === 1) {
    const crease = creaseName(mat, outline, lastCrease(puzzle.solution));
    return { text: sentences(say(`hint_${puzzle.technique}`), say("hint_last_crease", { crease })) };
  }
  const { undos, folds } = findWay(attempt);
  if (undos) return { text: say("hint_undo", { count: undos }) };
  return { text: say("hint_fold", { fold: instruction(mat, paper, folds[0]), count: folds.length }), way: folds };
}

/** @param {Try} attempt @returns {Advice} */
export function lessonFor(attempt) {
  const { undos, folds } = findWay(attempt);
  if (undos) return { text: say("lesson_astray") };
  return { text: say(attempt.standing.length ? "lesson_onward" : `advice_${attempt.number}`), way: folds };
}
