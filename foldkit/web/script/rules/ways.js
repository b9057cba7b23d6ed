// A way to the outline from the paper as it lies, for hints. Two facts prune the search, as in foldkit:
// a fold leaves less paper but never less than half, and the last crease is an outer edge of the outline.

/** @import { Fold, Shape } from "../data.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Mat } from "./mat.js" */
import { DATA } from "../data.js";
import { foldsThrough } from "./mat.js";

const SEARCH_LIMIT = 12_000; // folds tried from one paper; a player is waiting

/** The folds onto the outline over the lines that just touch it. @param {Mat} mat @param {Shape} outline */
function lastFolds(mat, outline) {
  return DATA.normals.flatMap(([a, b], direction) => {
    const reach = mat.triangles(outline).map(([x, y]) => (a * x + b * y) / 4);
    return /** @type {Fold[]} */ ([
      [2 * direction, Math.floor(Math.min(...reach))],
      [2 * direction + 1, Math.ceil(Math.max(...reach))],
    ]);
  });
}

/** The shortest way, if a short search finds it. @param {Mat} mat @param {Shape} start @param {Shape} outline */
function search(mat, start, outline) {
  const [size, finishes] = [4 * mat.area(outline), lastFolds(mat, outline)];
  /** A map's loop visits what is added meanwhile, so this goes breadth first. @type {Map<Shape, Fold[]>} */
  const ways = new Map([[start, []]]);
  let tried = 0;
  for (const [paper, way] of ways) {
    const triangles = mat.triangles(paper);
    if (triangles.length <= size) continue;
    if (triangles.length <= 2 * size) {
      const last = finishes.find((fold) => mat.fold(paper, fold, triangles).after === outline);
      if (last) return [...way, last];
    }
    for (const fold of tried < SEARCH_LIMIT ? foldsThrough(triangles) : []) {
      const { after } = mat.fold(paper, fold, triangles);
      if (!ways.has(after)) ways.set(after, [...way, fold]);
      tried += 1;
    }
  }
  return null;
}

/** So many undos, as few as can be found, then these folds. The flat sheet always has a way. @param {Attempt} attempt */
export function findWay({ mat, standing, outline, puzzle: { solution } }) {
  const known = new Map(solution.map((_, done) => [mat.folded(solution.slice(0, done)), solution.slice(done)]));
  for (let kept = standing.length; kept > 0; kept--) {
    const paper = mat.folded(standing.slice(0, kept));
    const folds = known.get(paper) ?? search(mat, paper, outline);
    if (folds) return { undos: standing.length - kept, folds };
  }
  return { undos: standing.length, folds: solution };
}
