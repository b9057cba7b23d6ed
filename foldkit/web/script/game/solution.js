// Shows a solution on the mat, a fold at a time, forwards or back. Nothing moves until the player asks.

/** @import { Attempt } from "../rules/attempt.js" */
import { drawBoard, turnFlap } from "../board/board.js";
import { announce, byId, enable, fill } from "../dom.js";
import { settle } from "../input/presses.js";
import { noteShown } from "../progress/player.js";
import { creaseOf } from "../rules/mat.js";
import { instruction, say } from "../words.js";

/** The folds made so far, or null if no solution is being shown. @type {number | null} */
let done = null;

export const showsSolution = () => done !== null;

export function stopSolution() {
  done = null;
  byId("between").classList.remove("stepping");
}

/** It opens on the flat sheet, and a step on from the outline comes back to that.
 * @param {Attempt} attempt @param {number} by 1 or -1. */
export function stepSolution(attempt, by) {
  const { mat, outline, puzzle } = attempt;
  const [before, total] = [done, puzzle.solution.length];
  if (before === 0 && by < 0) return;
  done = before === null ? 0 : (before + by) % (total + 1);
  if (before === null || done === total) settle(); // the button under the finger changes
  noteShown(puzzle);
  const [folds, next] = [puzzle.solution.slice(0, done), puzzle.solution.at(done)];
  drawBoard({ mat, folds, outline, crease: next && creaseOf(next), preview: next });
  if (by < 0) turnFlap(mat, puzzle.solution.slice(0, done + 1), { back: true });
  else if (done) turnFlap(mat, folds);
  const words = next
    ? say("solution_step", { number: done + 1, total, fold: instruction(mat, mat.folded(folds), next) })
    : say("solution_end");
  fill({ "step-back": say("step_back"), solution: say(next ? "make_fold" : "show_again"), note: words });
  enable(byId("step-back"), done > 0);
  byId("between").classList.add("stepping");
  announce(words);
}
