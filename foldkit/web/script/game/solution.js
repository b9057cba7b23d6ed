// Plays a solution on the mat: each fold is shown, then turned.

/** @import { Attempt } from "../rules/attempt.js" */
import { drawBoard, turnFlap } from "../board/board.js";
import { announce, fill, prefersStillness } from "../dom.js";
import { noteShown } from "../progress/player.js";
import { creaseOf } from "../rules/mat.js";

const STEP_TIME = 1700; // milliseconds

/** The folds made so far, or null if no solution is being shown. @type {number | null} */
let done = null;
let timer = 0;

export function stopSolution() {
  clearTimeout(timer);
  done = null;
}

/** Shows the next picture. The rest follow by themselves, unless the player prefers reduced motion.
 * @param {Attempt} attempt */
export function stepSolution(attempt) {
  const { mat, outline, puzzle } = attempt;
  clearTimeout(timer);
  noteShown(puzzle);
  done = done === null || done === puzzle.solution.length ? 0 : done + 1;
  const [folds, next] = [puzzle.solution.slice(0, done), puzzle.solution.at(done)];
  drawBoard({ mat, folds, outline, crease: next && creaseOf(next), preview: next });
  if (done) turnFlap(mat, folds);
  const words = next
    ? `Fold ${done + 1} of ${puzzle.solution.length}: ${mat.moveName(mat.folded(folds), next)}.`
    : "That is the outline.";
  fill({ solution: next ? "Make this fold" : "Show it again", note: words });
  announce(words);
  if (next && !prefersStillness()) timer = setTimeout(() => stepSolution(attempt), STEP_TIME);
}
