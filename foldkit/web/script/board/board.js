// Draws the mat and all that is on it, and moves the paper.

/** @import { Crease, Fold, Point, Shape } from "../data.js" */
/** @import { Mat } from "../rules/mat.js" */
import { byId, prefersStillness, setAttributes, svg } from "../dom.js";
import { corners, letter, linesThrough, split } from "../rules/mat.js";
import { boundaryPath, loops, paperFigure, squareRound, turningFigure } from "./figures.js";
import { between, depth, foldLayers, hingeBetween, hingeOf, layersAfter, swing } from "./layers.js";

/**
 * @typedef {object} Scene
 * @property {Mat} mat
 * @property {Fold[]} folds Those that make the paper.
 * @property {Shape} outline
 * @property {Crease | null} [crease]
 * @property {Fold | null} [preview] Its flap and its landing are marked.
 * @property {Fold | null} [guide] An arrow shows how to drag it.
 * @property {Crease | null} [clue] The crease that a hint speaks of.
 * @property {{from: Point, to: Point} | null} [held] A point of the paper that is in the hand.
 */

const TURN_TIME = 380; // milliseconds
const SLIDE_TIME = 120;
const LABEL_PIXELS = { least: 11, most: 15, perWidth: 1 / 32 };

const board = /** @type {SVGSVGElement} */ (document.querySelector("#board"));
/** @param {string} name */
const part = (name) => /** @type {SVGElement} */ (board.querySelector(`.${name}`));
/** @param {string} path @param {...string} names */
function trace(path, ...names) {
  for (const name of names) part(name).setAttribute("d", path);
}

/** @type {Scene | null} */
let scene = null;
/** The animation frame that is asked for, or 0 while the paper is still. */
let frame = 0;

/** @param {Mat} mat @param {Crease | null | undefined} crease */
function creasePath(mat, crease) {
  const along = crease ? mat.crossings(crease) : [];
  return along.length ? `M${along[0]}L${along.at(-1)}` : "";
}

/** The grid and its labels. The rim grows on a small screen, so that the labels never shrink. @param {Mat} mat */
function drawMat(mat) {
  const { size } = mat;
  const box = byId("frame").getBoundingClientRect();
  const width = Math.min(box.width, box.height) || innerWidth;
  const pixels = Math.min(Math.max(width * LABEL_PIXELS.perWidth, LABEL_PIXELS.least), LABEL_PIXELS.most);
  const em = (pixels * size) / (width - 3.2 * pixels);
  const [corner, side] = [-2.1 * em, size + 3.2 * em];
  board.setAttribute("viewBox", `${corner} ${corner} ${side} ${side}`);
  setAttributes(part("mat"), { x: corner, y: corner, width: side, height: side, rx: 1.2 * em });
  const labels = Array.from({ length: size + 1 }, (_, line) => [
    svg("text", { x: line, y: -1.05 * em }, letter(line)),
    svg("text", { x: -1.05 * em, y: line }, String(line + 1)),
  ]);
  part("labels").setAttribute("font-size", String(em));
  part("labels").replaceChildren(...labels.flat());
  const whole = mat.triangles("f".repeat(size * size));
  /** @param {number} direction */
  const lines = (direction) =>
    linesThrough(whole, direction)
      .map((line) => creasePath(mat, [direction, line]))
      .join("");
  trace(`${lines(0)}${lines(1)}M0 0h${size}v${size}H0z`, "grid", "ruling");
  trace(lines(2) + lines(3), "diagonals");
}

/** Steps back from the mat until these triangles are in view too. @param {Point[]} triangles */
function keepInView(triangles) {
  const { x, width } = board.viewBox.baseVal;
  const view = squareRound([[x, x], [x + width, x + width], ...triangles.flatMap(corners)]);
  const scale = width / view.side;
  part("view").style.transform = `translate(${x - view.x * scale}px, ${x - view.y * scale}px) scale(${scale})`;
}

/** @param {Scene} scene @param {Point[]} paper */
function drawPreview({ mat, preview, held }, paper) {
  const { flap, landing } = preview ? split(paper, preview) : { flap: [], landing: [] };
  const overhang = landing.filter((triangle) => !mat.holds(triangle));
  trace(held ? "" : boundaryPath(flap), "flap");
  trace(boundaryPath(landing), "landing");
  trace(boundaryPath(overhang), "overhang");
  board.classList.toggle("holding", Boolean(held));
  keepInView(held ? [] : overhang);
}

/** An arrow from the flap's far corner, or the middle of its far edge, to where that lands.
 * @param {Fold | null | undefined} fold @param {Point[]} paper */
function drawGuide(fold, paper) {
  part("guide").toggleAttribute("hidden", !fold);
  if (!fold) return;
  const hinge = hingeOf(fold);
  const rim = loops(paper).flat();
  const deepest = Math.max(...rim.map((point) => depth(point, hinge)));
  const far = rim.filter((point) => depth(point, hinge) > deepest - 0.01).sort(([x, y], [u, v]) => x - u || y - v);
  const from = far[far.length >> 1];
  const to = swing(from, hinge);
  const [x, y] = between(from, to, 0.5);
  const bow = 0.18;
  const path = `M${from}Q${x + bow * (to[1] - from[1])},${y - bow * Math.abs(to[0] - from[0])} ${to}`;
  trace(path, "arrow");
  part("finger").style.offsetPath = `path("${path}")`;
}

/** @param {Scene} scene */
function drawPaper({ mat, folds, outline, held }) {
  const layers = layersAfter(mat, folds);
  part("paper").replaceChildren(...paperFigure(held ? foldLayers(layers, hingeBetween(held.from, held.to)) : layers));
  board.classList.toggle("matched", mat.folded(folds) === outline);
}

function stopMoving() {
  cancelAnimationFrame(frame);
  frame = 0;
  board.classList.remove("moving");
}

/** @param {Scene} next */
export function drawBoard(next) {
  if (next.mat !== scene?.mat) drawMat(next.mat);
  if (next.held || next.outline !== scene?.outline || String(next.folds) !== String(scene.folds)) stopMoving();
  scene = { ...next, folds: [...next.folds] };
  const { mat, folds, outline, crease, clue, guide } = scene;
  const paper = mat.triangles(mat.folded(folds));
  trace(boundaryPath(mat.triangles(outline)), "target", "outline-edge", "outline");
  trace(creasePath(mat, crease), "crease-edge", "crease");
  trace(creasePath(mat, clue), "clue-edge", "clue");
  drawPreview(scene, paper);
  drawGuide(guide, paper);
  if (!frame) drawPaper(scene);
}

/** Shows the paper in motion, then as the scene has it. The game never waits for this.
 * @param {number} time @param {(share: number) => SVGElement[]} figure */
function animate(time, figure) {
  stopMoving();
  if (prefersStillness()) return;
  const start = performance.now();
  const step = () => {
    const share = (performance.now() - start) / time;
    if (share < 1) {
      part("paper").replaceChildren(...figure((1 - Math.cos(Math.PI * share)) / 2));
      frame = requestAnimationFrame(step);
    } else {
      stopMoving();
      if (scene) drawPaper(scene);
    }
  };
  board.classList.remove("matched");
  board.classList.add("moving");
  step();
}

/** Turns over the last of these folds, or with `back` opens it. @param {Mat} mat @param {Fold[]} folds */
export function turnFlap(mat, folds, { back = false } = {}) {
  const [layers, hinge] = [layersAfter(mat, folds.slice(0, -1)), hingeOf(folds[folds.length - 1])];
  animate(TURN_TIME, (share) => turningFigure(layers, hinge, Math.PI * (back ? 1 - share : share), mat));
}

/** Lets a held point of the paper that these folds make slide to its rest.
 * @param {Mat} mat @param {Fold[]} folds @param {{from: Point, to: Point}} held @param {Point} rest */
export function slideFlap(mat, folds, { from, to }, rest) {
  const layers = layersAfter(mat, folds);
  animate(SLIDE_TIME, (share) => paperFigure(foldLayers(layers, hingeBetween(from, between(to, rest, share)))));
}

/** The point of the mat that is seen there, even while the view has stepped back. @param {MouseEvent} event
 * @returns {Point} */
export function pointOf({ clientX, clientY }) {
  const [{ x, width }, seen] = [board.viewBox.baseVal, part("mat").getBoundingClientRect()];
  return [x + (width * (clientX - seen.left)) / seen.width, x + (width * (clientY - seen.top)) / seen.height];
}

new ResizeObserver(() => {
  if (scene) drawMat(scene.mat);
}).observe(byId("frame"));
