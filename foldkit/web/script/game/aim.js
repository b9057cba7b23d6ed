// The crease that the buttons and keys place, and the buttons that show it.

/** @import { Crease, Point } from "../data.js" */
/** @import { Attempt } from "../rules/attempt.js" */
import { DATA } from "../data.js";
import { byId, enable } from "../dom.js";
import { foldOver, linesThrough } from "../rules/mat.js";
import { creaseName, say, sayForSide } from "../words.js";

export const DIRECTION_BUTTONS = [...byId("directions").querySelectorAll("button")];
export const FOLD_BUTTONS = [...byId("sides").querySelectorAll("button")];
const ARROW_ANGLES = [0, 90, -45, 45]; // of the two arrows that move the crease, for each direction

// Where the four directions' names do not fit, their lines speak for them.
new ResizeObserver(() => {
  const row = byId("directions");
  row.classList.remove("bare");
  row.classList.toggle("bare", row.scrollWidth > row.clientWidth);
}).observe(byId("aim"));

export class Aim {
  direction = 0;
  line = 0;

  /** @param {Attempt} attempt */
  constructor(attempt) {
    this.attempt = attempt;
    this.centre();
  }

  /** @returns {Crease} */
  get crease() {
    return [this.direction, this.line];
  }

  set crease([direction, line]) {
    this.direction = direction;
    this.line = line;
  }

  /** Whether it has paper on both sides. A last triangle has no such crease. */
  get valid() {
    return this.lines().includes(this.line);
  }

  get name() {
    return creaseName(this.attempt.mat, this.attempt.paper, this.crease);
  }

  lines(direction = this.direction) {
    return linesThrough(this.attempt.mat.triangles(this.attempt.paper), direction);
  }

  /** Goes to the line nearest to a point, turning if its direction has none. @param {Point} point */
  placeAt([x, y]) {
    if (!this.lines().length) this.direction = [0, 1, 2, 3].find((other) => this.lines(other).length) ?? 0;
    const [a, b] = DATA.normals[this.direction];
    /** @param {number} line */
    const away = (line) => Math.abs(line - a * x - b * y);
    this.line = this.lines().sort((first, second) => away(first) - away(second))[0] ?? this.line;
  }

  centre() {
    const triangles = this.attempt.mat.triangles(this.attempt.paper);
    /** @param {number} axis */
    const mean = (axis) => triangles.reduce((sum, triangle) => sum + triangle[axis], 0) / triangles.length / 4;
    this.placeAt([mean(0), mean(1)]);
  }

  /** Names it under the mat, or names the crease of a flap that is in the hand. */
  label(crease = this.crease) {
    const { mat, paper } = this.attempt;
    byId("crease").textContent = this.valid ? creaseName(mat, paper, crease, "line") : say("no_line");
  }

  draw() {
    const { mat, paper } = this.attempt;
    for (const [direction, button] of DIRECTION_BUTTONS.entries()) {
      button.setAttribute("aria-pressed", String(direction === this.direction));
      enable(button, this.lines(direction).length > 0);
    }
    this.label();
    byId("stepper").style.setProperty("--angle", `${ARROW_ANGLES[this.direction]}deg`);
    for (const [side, arrow] of [byId("back"), byId("forth")].entries()) {
      const fold = foldOver(this.crease, side);
      const { refusal } = mat.fold(paper, fold);
      enable(arrow, this.lines().includes(this.line + 2 * side - 1));
      arrow.setAttribute("aria-label", sayForSide("towards", fold));
      enable(FOLD_BUTTONS[side], !refusal);
      const [label, reason] = FOLD_BUTTONS[side].children;
      label.textContent = sayForSide("lift", fold);
      reason.textContent = refusal && say(refusal);
    }
  }
}
