// Hints, and the guidance in a lesson: words, and a fold to point at on the mat.

/** @import { Fold } from "../data.js" */
/** @import { Try } from "../progress/round.js" */
/** @import { Way } from "../rules/ways.js" */
import { creaseOf } from "../rules/mat.js";
import { searchForWay } from "../rules/ways.js";
import { creaseName, instruction, say, sentences } from "../words.js";

/**
 * @typedef {object} Advice
 * @property {string} text
 * @property {Fold[]} [way] The folds that lead on to the outline, if the text names the first of them.
 */

/** @param {Fold[]} way */
export const lastCrease = (way) => creaseOf(way[way.length - 1]);

/**
 * Searches for a way on without freezing the page. A quick search answers before this returns.
 * @param {Try} attempt
 * @param {(way: Way) => void} answer
 * @returns {() => void} Calls the search off.
 */
export function findWay(attempt, answer) {
  const search = searchForWay(attempt);
  // A message lets the page draw and answer first, as a timer does, but a browser does not slow messages down.
  const { port1: receiver, port2: sender } = new MessageChannel();

  function takeTurn() {
    const step = search.next();
    if (step.done) {
      receiver.close();
      answer(step.value);
    } else {
      sender.postMessage(null);
    }
  }

  receiver.onmessage = takeTurn;
  takeTurn();
  return () => {
    receiver.onmessage = null;
    receiver.close();
  };
}

/**
 * The first hint gives the technique and the last crease.
 * @param {Try} attempt
 * @returns {Advice}
 */
export function firstHint({ mat, outline, puzzle }) {
  const crease = creaseName(mat, outline, lastCrease(puzzle.solution));
  return { text: sentences(say(`hint_${puzzle.technique}`), say("hint_last_crease", { crease })) };
}

/**
 * A later hint gives the next fold, or says how far to undo.
 * @param {Try} attempt
 * @param {Way} way
 * @returns {Advice}
 */
export function laterHint({ mat, paper }, { undos, folds }) {
  if (undos) return { text: say("hint_undo", { count: undos }) };
  const fold = instruction(mat, paper, folds[0]);
  return { text: say("hint_fold", { fold, count: folds.length }), way: folds };
}

/**
 * @param {Try} attempt
 * @param {Way} way
 * @returns {Advice}
 */
export function lessonAdvice(attempt, { undos, folds }) {
  if (undos) return { text: say("lesson_astray") };
  const text = attempt.standing.length ? say("lesson_onward") : say(`advice_${attempt.number}`);
  return { text, way: folds };
}
