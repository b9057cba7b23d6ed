// The mat itself, with its grid and labels, and how it lies on the screen.

/** @import { Crease, Point } from "../data.js" */
/** @import { Mat } from "../rules/mat.js" */
import { byId, setAttributes, svg } from "../dom.js";
import { corners, DIRECTIONS, letter, linesThrough } from "../rules/mat.js";
import { enclosingSquare } from "./figures.js";

const LABEL_PIXELS = { least: 11, most: 15, perWidth: 1 / 32 };
/** The width of the mat's rim, in heights of a label. The labels stand before the grid: above it and to its left. */
const RIM = { before: 2.1, after: 1.1 };

export const BOARD = /** @type {SVGSVGElement} */ (document.querySelector("#board"));

/** Whether a finger is on the mat. The view then stays as it is, and takes the wanted transform afterwards. */
let isHeld = false;
let wantedTransform = "";

/**
 * Gives the element of the board that has this class.
 * @param {string} name
 */
export const boardPart = (name) => /** @type {SVGElement} */ (BOARD.querySelector(`.${name}`));

/**
 * Gives one path to each of the named parts of the board.
 * @param {string} path
 * @param {...string} names
 */
export function trace(path, ...names) {
  for (const name of names) boardPart(name).setAttribute("d", path);
}

/**
 * @param {Mat} mat
 * @param {Crease | null | undefined} crease
 */
export function creasePath(mat, crease) {
  const crossings = crease ? mat.crossings(crease) : [];
  return crossings.length ? `M${crossings[0]}L${crossings.at(-1)}` : "";
}

/**
 * Gives the height of a label, in squares. It is greater on a small screen, so that the labels can still be read.
 * @param {Mat} mat
 */
function labelHeight(mat) {
  const frame = byId("frame").getBoundingClientRect();
  const width = Math.min(frame.width, frame.height) || innerWidth;
  const wanted = width * LABEL_PIXELS.perWidth;
  const pixels = Math.min(Math.max(wanted, LABEL_PIXELS.least), LABEL_PIXELS.most);
  const gridPixels = width - (RIM.before + RIM.after) * pixels;
  return (pixels * mat.size) / gridPixels;
}

/**
 * @param {Mat} mat
 * @param {number} height
 */
function drawLabels(mat, height) {
  const middleOfRim = (-RIM.before / 2) * height;
  const labels = [];
  for (let line = 0; line <= mat.size; line++) {
    labels.push(svg("text", { x: line, y: middleOfRim }, letter(line)));
    labels.push(svg("text", { x: middleOfRim, y: line }, String(line + 1)));
  }
  boardPart("labels").setAttribute("font-size", String(height));
  boardPart("labels").replaceChildren(...labels);
}

/** @param {Mat} mat */
function drawGrid(mat) {
  const { size } = mat;
  const wholeMat = mat.triangles("f".repeat(size * size));
  const [vertical, horizontal, falling, rising] = DIRECTIONS.map((_, direction) => {
    const lines = linesThrough(wholeMat, direction);
    return lines.map((line) => creasePath(mat, [direction, line])).join("");
  });
  const border = `M0 0h${size}v${size}H0z`;
  trace(vertical + horizontal + border, "grid", "ruling");
  trace(falling + rising, "diagonals");
}

/** @param {Mat} mat */
export function drawMat(mat) {
  const height = labelHeight(mat);
  const corner = -RIM.before * height;
  const side = mat.size + (RIM.before + RIM.after) * height;
  BOARD.setAttribute("viewBox", `${corner} ${corner} ${side} ${side}`);
  setAttributes(boardPart("mat"), { x: corner, y: corner, width: side, height: side, rx: 1.2 * height });
  drawLabels(mat, height);
  drawGrid(mat);
}

/**
 * Shrinks the view until these triangles, which lie off the mat, can be seen too.
 * @param {Point[]} triangles
 */
export function keepInView(triangles) {
  const { x: corner, width } = BOARD.viewBox.baseVal;
  const farCorner = corner + width;
  const view = enclosingSquare([[corner, corner], [farCorner, farCorner], ...triangles.flatMap(corners)]);
  const scale = width / view.side;
  const across = corner - view.x * scale;
  const down = corner - view.y * scale;
  wantedTransform = `translate(${across}px, ${down}px) scale(${scale})`;
  if (!isHeld) boardPart("view").style.transform = wantedTransform;
}

/**
 * Keeps the mat as it lies on the screen while a finger is on it. Otherwise a view that has been shrunk would grow
 * back under the finger, and so would the mat when the words below it change.
 */
export function holdView() {
  const view = boardPart("view");
  const { transform } = getComputedStyle(view);
  const { height } = byId("frame").getBoundingClientRect();
  isHeld = true;
  BOARD.classList.add("touched");
  view.style.transform = transform;
  byId("frame").style.height = `${height}px`;
}

export function releaseView() {
  isHeld = false;
  BOARD.classList.remove("touched");
  boardPart("view").style.transform = wantedTransform;
  byId("frame").style.height = "";
}

/** Where the mat lay on the screen at one moment. A gesture is measured in the frame in which it began. */
export class ScreenFrame {
  #box = boardPart("mat").getBoundingClientRect();
  #corner = BOARD.viewBox.baseVal.x;
  #side = BOARD.viewBox.baseVal.width;
  #windowWidth = innerWidth;

  /**
   * Gives the point of the mat that lay under a pointer's place.
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const across = (clientX - this.#box.left) / this.#box.width;
    const down = (clientY - this.#box.top) / this.#box.height;
    return [this.#corner + this.#side * across, this.#corner + this.#side * down];
  }

  /** Whether the mat has since moved on the screen, as it does when a phone is turned. */
  get hasChanged() {
    const { left, top, width } = boardPart("mat").getBoundingClientRect();
    const shifts = [
      left - this.#box.left,
      top - this.#box.top,
      width - this.#box.width,
      innerWidth - this.#windowWidth,
    ];
    return shifts.some((pixels) => Math.abs(pixels) > 1);
  }
}
