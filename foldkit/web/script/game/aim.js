// The crease that the buttons and keys place, and the buttons that show it.

/** @import { Crease, Point } from "../data.js" */
/** @import { Attempt } from "../rules/attempt.js" */
import { DATA } from "../data.js";
import { byId, enable } from "../dom.js";
import { DIRECTIONS, foldOver, linesThrough } from "../rules/mat.js";
import { creaseName, say, sayForPart } from "../words.js";

export const DIRECTION_BUTTONS = [...byId("directions").querySelectorAll("button")];
export const FOLD_BUTTONS = [...byId("sides").querySelectorAll("button")];
const ARROW_BUTTONS = [byId("back"), byId("forth")];
/** For each direction, the angle of the two arrows that move the crease. */
const ARROW_ANGLES = [0, 90, -45, 45];

/** Hides the four directions' names where they do not fit. Their lines then speak for them. */
function fitDirections() {
  const row = byId("directions");
  row.classList.remove("bare");
  row.classList.toggle("bare", row.scrollWidth > row.clientWidth);
}

new ResizeObserver(fitDirections).observe(byId("aim"));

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

  /** Whether the crease has paper on both sides. Once only a triangle is left, no crease has. */
  get valid() {
    return this.lines().includes(this.line);
  }

  get name() {
    return creaseName(this.attempt.mat, this.attempt.paper, this.crease);
  }

  get #triangles() {
    return this.attempt.mat.triangles(this.attempt.paper);
  }

  /** Gives the lines in a direction on which the crease can lie. */
  lines(direction = this.direction) {
    return linesThrough(this.#triangles, direction);
  }

  /**
   * Moves the crease to the line nearest to a point. It turns first if its direction has no line.
   * @param {Point} point
   */
  placeAt([x, y]) {
    if (!this.lines().length) {
      const usable = [...DIRECTIONS.keys()].find((direction) => this.lines(direction).length > 0);
      this.direction = usable ?? 0;
    }
    const [a, b] = DATA.normals[this.direction];
    /** @param {number} line */
    const distanceTo = (line) => Math.abs(line - a * x - b * y);
    const [nearest] = this.lines().sort((first, second) => distanceTo(first) - distanceTo(second));
    this.line = nearest ?? this.line;
  }

  /** Moves the crease to the middle of the paper. */
  centre() {
    const triangles = this.#triangles;
    let sumX = 0;
    let sumY = 0;
    for (const [x, y] of triangles) {
      sumX += x;
      sumY += y;
    }
    const quarters = 4 * triangles.length; // A triangle's place is given in quarter squares.
    this.placeAt([sumX / quarters, sumY / quarters]);
  }

  /** Names the crease under the mat. While a flap is in the hand, it is given that flap's crease. */
  label(crease = this.crease) {
    const { mat, paper } = this.attempt;
    byId("crease").textContent = this.valid ? creaseName(mat, paper, crease, "line") : say("no_line");
  }

  draw() {
    for (const [direction, button] of DIRECTION_BUTTONS.entries()) {
      button.setAttribute("aria-pressed", String(direction === this.direction));
      enable(button, this.lines(direction).length > 0);
    }
    this.label();
    byId("stepper").style.setProperty("--angle", `${ARROW_ANGLES[this.direction]}deg`);
    this.#drawSide(0);
    this.#drawSide(1);
  }

  /**
   * Draws the arrow and the fold button for one side of the crease.
   * @param {number} side
   */
  #drawSide(side) {
    const { mat, paper } = this.attempt;
    const fold = foldOver(this.crease, side);
    const nextLine = side === 0 ? this.line - 1 : this.line + 1;
    enable(ARROW_BUTTONS[side], this.lines().includes(nextLine));
    ARROW_BUTTONS[side].setAttribute("aria-label", sayForPart("towards", fold));

    const { refusal } = mat.fold(paper, fold);
    const [label, reason] = FOLD_BUTTONS[side].children;
    enable(FOLD_BUTTONS[side], !refusal);
    label.textContent = sayForPart("lift", fold);
    reason.textContent = refusal ? say(refusal) : "";
  }
}
