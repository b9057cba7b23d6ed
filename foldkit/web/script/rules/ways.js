// Finds a way to the outline from the paper as it lies, for hints. Two facts prune the search, as in foldkit:
// a fold always leaves less paper, and the last crease is an outer edge of the outline.

/** @import { Fold, Shape } from "../data.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Mat } from "./mat.js" */
import { boundingLines, DIRECTIONS, foldOver, foldsThrough, split } from "./mat.js";

/** @typedef {{undos: number, folds: Fold[]}} Way So many undos, and then these folds. */

// A player is waiting, so the work is limited. It is counted in the triangles and squares that each fold goes through,
// so it takes as long on any sheet. Each undo gets a third as much, which keeps the whole under one and a half times.
const EFFORT = 2_400_000;
/** The search gives the page a turn after this much effort, which is a few milliseconds' worth. */
const EFFORT_A_TURN = 40_000;

/**
 * Gives the folds onto the outline over the lines that just touch it. Each comes with its `room`, which is all that
 * the paper may cover before that fold: the outline and its mirror image.
 * @param {Mat} mat
 * @param {Shape} outline
 */
function lastFolds(mat, outline) {
  const triangles = mat.triangles(outline);
  const finishes = [];
  for (const direction of DIRECTIONS.keys()) {
    const { low, high } = boundingLines(triangles, direction);
    for (const [side, line] of [low, high].entries()) {
      const opening = foldOver([direction, line], 1 - side);
      const image = split(triangles, opening).landing.filter((triangle) => mat.holds(triangle));
      finishes.push({ fold: foldOver([direction, line], side), room: mat.shapeOf([...triangles, ...image]) });
    }
  }
  return finishes;
}

/**
 * @param {Shape} paper
 * @param {Shape} room
 */
function liesWithin(paper, room) {
  for (let square = 0; square < paper.length; square++) {
    if (paper[square] === "0") continue;
    const outside = Number.parseInt(paper[square], 16) & ~Number.parseInt(room[square], 16);
    if (outside) return false;
  }
  return true;
}

/**
 * Gives the shortest way from some paper to the outline, or null if this much effort finds none.
 * @param {Mat} mat
 * @param {Shape} start
 * @param {Shape} outline
 * @param {number} effort
 * @returns {Generator<undefined, Fold[] | null>}
 */
function* search(mat, start, outline, effort) {
  const outlineSize = mat.triangles(outline).length;
  const finishes = lastFolds(mat, outline);
  /** @type {Map<Shape, Fold[]>} */
  const ways = new Map([[start, []]]);
  let spent = 0;
  let spentThisTurn = 0;
  // A loop over a map also visits what is added meanwhile, so this search goes breadth first.
  for (const [paper, way] of ways) {
    if (spentThisTurn > EFFORT_A_TURN) {
      spentThisTurn = 0;
      yield;
    }
    spentThisTurn += paper.length;
    for (const { fold, room } of finishes) {
      if (liesWithin(paper, room) && mat.fold(paper, fold).after === outline) return [...way, fold];
    }
    if (spent >= effort) continue;
    const triangles = mat.triangles(paper);
    if (triangles.length <= outlineSize) continue;
    for (const fold of foldsThrough(triangles)) {
      const { after } = mat.fold(paper, fold, triangles);
      if (!ways.has(after)) ways.set(after, [...way, fold]);
      spent += triangles.length + paper.length;
      spentThisTurn += triangles.length + paper.length;
    }
  }
  return null;
}

/**
 * Says how many folds to undo, as few as can be found, and which folds then lead to the outline.
 * There is always an answer, since the puzzle's solution leads there from the flat sheet.
 * The search yields every few milliseconds, so that its caller can keep the page alive.
 * @param {Attempt} attempt
 * @returns {Generator<undefined, Way>}
 */
export function* searchForWay({ mat, standing, outline, puzzle }) {
  const { solution } = puzzle;
  /** @type {Map<Shape, Fold[]>} */
  const knownWays = new Map();
  for (const done of solution.keys()) {
    const paper = mat.folded(solution.slice(0, done));
    knownWays.set(paper, solution.slice(done));
  }
  for (let undos = 0; undos < standing.length; undos++) {
    const paper = mat.folded(standing.slice(0, standing.length - undos));
    const folds = knownWays.get(paper) ?? (yield* search(mat, paper, outline, EFFORT / 3 ** undos));
    if (folds) return { undos, folds };
  }
  return { undos: standing.length, folds: solution };
}
