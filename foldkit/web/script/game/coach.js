// Hints, and the guidance in a lesson: words, and a fold to point at on the mat.

/** @import { Fold } from "../data.js" */
/** @import { Try } from "../progress/round.js" */
import { creaseOf } from "../rules/mat.js";
import { findWay } from "../rules/ways.js";
import { creaseName, instruction, say, sentences } from "../words.js";

/**
 * @typedef {object} Advice
 * @property {string} text
 * @property {Fold[]} [way] The folds that lead on to the outline, if the text names the first of them.
 */

/** @param {Fold[]} way */
export const lastCrease = (way) => creaseOf(way[way.length - 1]);

/**
 * The first hint gives the technique and the last crease. Later ones give the next fold, or say how far to undo.
 * @param {Try} attempt
 * @returns {Advice}
 */
export function hintFor(attempt) {
  const { mat, paper, outline, puzzle } = attempt;
  if (attempt.hints === 1) {
    const crease = creaseName(mat, outline, lastCrease(puzzle.solution));
    return { text: sentences(say(`hint_${puzzle.technique}`), say("hint_last_crease", { crease })) };
  }
  const { undos, folds } = findWay(attempt);
  if (undos) return { text: say("hint_undo", { count: undos }) };
  const fold = instruction(mat, paper, folds[0]);
  return { text: say("hint_fold", { fold, count: folds.length }), way: folds };
}

/**
 * @param {Try} attempt
 * @returns {Advice}
 */
export function lessonFor(attempt) {
  const { undos, folds } = findWay(attempt);
  if (undos) return { text: say("lesson_astray") };
  const text = attempt.standing.length ? say("lesson_onward") : say(`advice_${attempt.number}`);
  return { text, way: folds };
}
