// Shows a solution on the mat, a fold at a time, forwards or back. Nothing moves until the player asks.

/** @import { Attempt } from "../rules/attempt.js" */
import { drawBoard, turnFlap } from "../board/board.js";
import { announce, byId, enable, fill } from "../dom.js";
import { ignoreSecondTap } from "../input/presses.js";
import { noteSolutionShown } from "../progress/round.js";
import { creaseOf } from "../rules/mat.js";
import { instruction, say } from "../words.js";

/**
 * How many of the solution's folds have been made, or null if no solution is being shown.
 * @type {number | null}
 */
let foldsMade = null;

export const showsSolution = () => foldsMade !== null;

export function stopSolution() {
  foldsMade = null;
  byId("between").classList.remove("stepping");
}

/**
 * Draws the paper after some of the solution's folds, and points out the next.
 * @param {Attempt} attempt
 * @param {number} count
 */
function drawStep({ mat, outline, puzzle }, count) {
  const folds = puzzle.solution.slice(0, count);
  const next = puzzle.solution.at(count);
  drawBoard({ mat, folds, outline, crease: next && creaseOf(next), preview: next });

  let text = say("solution_end");
  if (next) {
    const fold = instruction(mat, mat.folded(folds), next);
    text = say("solution_step", { number: count + 1, total: puzzle.solution.length, fold });
  }
  fill({ "step-back": say("step_back"), solution: next ? say("make_fold") : say("show_again"), note: text });
  enable(byId("step-back"), count > 0);
  byId("between").classList.add("stepping");
  announce(text);
}

/**
 * Takes a step through the solution. It opens on the flat sheet, and a step on from the outline comes back to that.
 * @param {Attempt} attempt
 * @param {number} step 1 for forwards, or -1 for back.
 */
export function stepSolution(attempt, step) {
  const { mat, puzzle } = attempt;
  const { solution } = puzzle;
  if (foldsMade === 0 && step < 0) return;
  const isOpening = foldsMade === null;
  foldsMade = foldsMade === null ? 0 : (foldsMade + step) % (solution.length + 1);
  // At the start and at the end, the button under the finger changes.
  if (isOpening || foldsMade === solution.length) ignoreSecondTap();
  if (isOpening) noteSolutionShown(puzzle);
  drawStep(attempt, foldsMade);
  if (step < 0) turnFlap(mat, solution.slice(0, foldsMade + 1), { back: true });
  else if (foldsMade > 0) turnFlap(mat, solution.slice(0, foldsMade));
}
