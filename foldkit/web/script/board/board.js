// Draws all that is on the mat, and moves the paper.

/** @import { Crease, Fold, Point, Shape } from "../data.js" */
/** @import { Mat } from "../rules/mat.js" */
import { byId, prefersStillness } from "../dom.js";
import { split } from "../rules/mat.js";
import { boundaryPath, loops, paperFigure, turningFigure } from "./figures.js";
import { between, depth, foldLayers, hingeBetween, hingeOf, layersAfter, swing } from "./layers.js";
import { BOARD, boardPart, creasePath, drawMat, keepInView, trace } from "./view.js";

/**
 * @typedef {object} Scene
 * @property {Mat} mat
 * @property {Fold[]} folds The folds that make the paper.
 * @property {Shape} outline
 * @property {Crease | null} [crease]
 * @property {Fold | null} [preview] A fold whose flap and landing are marked.
 * @property {Fold | null} [guide] A fold that an arrow shows how to drag.
 * @property {Crease | null} [clue] The crease that a hint speaks of.
 * @property {{from: Point, to: Point} | null} [held] A point of the paper that is in the hand.
 */

const TURN_MILLISECONDS = 380;
const SLIDE_MILLISECONDS = 120;
const ARROW_BEND = 0.18;

/** @type {Scene | null} */
let shownScene = null;
/** The animation frame that has been asked for, or 0 while the paper is still. */
let nextFrame = 0;

/**
 * @param {Scene} scene
 * @param {Point[]} paper
 */
function drawPreview({ mat, preview, held }, paper) {
  const { flap, landing } = preview ? split(paper, preview) : { flap: [], landing: [] };
  const overhang = landing.filter((triangle) => !mat.holds(triangle));
  trace(held ? "" : boundaryPath(flap), "flap");
  trace(boundaryPath(landing), "landing");
  trace(boundaryPath(overhang), "overhang");
  BOARD.classList.toggle("holding", Boolean(held));
  keepInView(held ? [] : overhang);
}

/**
 * Gives the flap's far corner, or the middle of its far edge.
 * @param {Fold} fold
 * @param {Point[]} paper
 */
function tipOfFlap(fold, paper) {
  const hinge = hingeOf(fold);
  const rim = loops(paper).flat();
  const deepest = Math.max(...rim.map((point) => depth(point, hinge)));
  const farthest = rim.filter((point) => depth(point, hinge) > deepest - 0.01);
  farthest.sort((first, second) => first[0] - second[0] || first[1] - second[1]);
  return farthest[Math.floor(farthest.length / 2)];
}

/**
 * Draws an arrow from the tip of a fold's flap to where that lands.
 * @param {Fold | null | undefined} fold
 * @param {Point[]} paper
 */
function drawGuide(fold, paper) {
  boardPart("guide").toggleAttribute("hidden", !fold);
  if (!fold) return;
  const from = tipOfFlap(fold, paper);
  const to = swing(from, hingeOf(fold));
  const [middleX, middleY] = between(from, to, 0.5);
  const bendX = middleX + ARROW_BEND * (to[1] - from[1]);
  const bendY = middleY - ARROW_BEND * Math.abs(to[0] - from[0]);
  const path = `M${from}Q${bendX},${bendY} ${to}`;
  trace(path, "arrow");
  boardPart("finger").style.offsetPath = `path("${path}")`;
}

/** @param {Scene} scene */
function drawPaper({ mat, folds, outline, held }) {
  let layers = layersAfter(mat, folds);
  if (held) layers = foldLayers(layers, hingeBetween(held.from, held.to));
  boardPart("paper").replaceChildren(...paperFigure(layers));
  BOARD.classList.toggle("matched", mat.folded(folds) === outline);
}

function stopMoving() {
  cancelAnimationFrame(nextFrame);
  nextFrame = 0;
  BOARD.classList.remove("moving");
}

/** @param {Scene} scene */
export function drawBoard(scene) {
  const { mat, folds, outline, crease, clue, guide, held } = scene;
  if (mat !== shownScene?.mat) drawMat(mat);
  const isSamePaper = outline === shownScene?.outline && String(folds) === String(shownScene.folds);
  if (held || !isSamePaper) stopMoving();
  shownScene = { ...scene, folds: [...folds] };

  const paper = mat.triangles(mat.folded(folds));
  trace(boundaryPath(mat.triangles(outline)), "target", "outline-edge", "outline");
  trace(creasePath(mat, crease), "crease-edge", "crease");
  trace(creasePath(mat, clue), "clue-edge", "clue");
  drawPreview(scene, paper);
  drawGuide(guide, paper);
  if (!nextFrame) drawPaper(scene);
}

/**
 * Shows the paper in motion, and then as the scene has it. The game never waits for this.
 * @param {number} milliseconds
 * @param {(share: number) => SVGElement[]} figureAt Draws the paper when a share of the motion is done.
 */
function animate(milliseconds, figureAt) {
  stopMoving();
  if (prefersStillness()) return;
  const start = performance.now();

  function drawFrame() {
    const share = (performance.now() - start) / milliseconds;
    if (share < 1) {
      const eased = (1 - Math.cos(Math.PI * share)) / 2;
      boardPart("paper").replaceChildren(...figureAt(eased));
      nextFrame = requestAnimationFrame(drawFrame);
    } else {
      stopMoving();
      if (shownScene) drawPaper(shownScene);
    }
  }

  BOARD.classList.remove("matched");
  BOARD.classList.add("moving");
  drawFrame();
}

/**
 * Turns over the flap of the last of these folds, or with `back` opens it.
 * @param {Mat} mat
 * @param {Fold[]} folds
 */
export function turnFlap(mat, folds, { back = false } = {}) {
  const layers = layersAfter(mat, folds.slice(0, -1));
  const hinge = hingeOf(folds[folds.length - 1]);
  animate(TURN_MILLISECONDS, (share) => {
    const angle = Math.PI * (back ? 1 - share : share);
    return turningFigure(layers, hinge, angle, mat);
  });
}

/**
 * Lets a held point of the paper slide to its rest.
 * @param {Mat} mat
 * @param {Fold[]} folds The folds that made the paper before it was picked up.
 * @param {{from: Point, to: Point}} held
 * @param {Point} rest
 */
export function slideFlap(mat, folds, { from, to }, rest) {
  const layers = layersAfter(mat, folds);
  animate(SLIDE_MILLISECONDS, (share) => {
    const hinge = hingeBetween(from, between(to, rest, share));
    return paperFigure(foldLayers(layers, hinge));
  });
}

const frameWatcher = new ResizeObserver(() => {
  if (shownScene) drawMat(shownScene.mat);
});
frameWatcher.observe(byId("frame"));
