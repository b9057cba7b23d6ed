// A way to the outline from the paper as it lies, for hints. Two facts prune the search, as in foldkit:
// a fold leaves less paper but never less than half, and the last crease is an outer edge of the outline.

/** @import { Fold, Shape } from "../data.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Mat } from "./mat.js" */
import { DATA } from "../data.js";
import { foldsThrough, split } from "./mat.js";

// A player is waiting, so the work is limited. It is counted in the triangles and squares that each fold goes through,
// so it takes as long on any sheet. Each undo gets a third as much, which keeps the whole under one and a half times.
const EFFORT = 2_400_000;

/** The folds onto the outline over the lines that just touch it. Each comes with all that the paper may cover
 * before it: the outline and its mirror image. @param {Mat} mat @param {Shape} outline */
function lastFolds(mat, outline) {
  const triangles = mat.triangles(outline);
  const folds = DATA.normals.flatMap(([a, b], direction) => {
    const reach = triangles.map(([x, y]) => (a * x + b * y) / 4);
    return /** @type {Fold[]} */ ([
      [2 * direction, Math.floor(Math.min(...reach))],
      [2 * direction + 1, Math.ceil(Math.max(...reach))],
    ]);
  });
  return folds.map((fold) => {
    const image = split(triangles, [fold[0] ^ 1, fold[1]]).landing.filter((triangle) => mat.holds(triangle));
    return { fold, room: mat.shapeOf([...triangles, ...image]) };
  });
}

/** @param {Shape} paper @param {Shape} room */
function liesWithin(paper, room) {
  for (let square = 0; square < paper.length; square++) {
    if (paper[square] !== "0" && Number.parseInt(paper[square], 16) & ~Number.parseInt(room[square], 16)) return false;
  }
  return true;
}

/** The shortest way, if a short search finds it.
 * @param {Mat} mat @param {Shape} start @param {Shape} outline @param {number} effort */
function search(mat, start, outline, effort) {
  const [size, finishes] = [4 * mat.area(outline), lastFolds(mat, outline)];
  /** A map's loop visits what is added meanwhile, so this goes breadth first. @type {Map<Shape, Fold[]>} */
  const ways = new Map([[start, []]]);
  let spent = 0;
  for (const [paper, way] of ways) {
    const last = finishes.find(({ fold, room }) => liesWithin(paper, room) && mat.fold(paper, fold).after === outline);
    if (last) return [...way, last.fold];
    const triangles = spent < effort ? mat.triangles(paper) : [];
    for (const fold of triangles.length > size ? foldsThrough(triangles) : []) {
      const { after } = mat.fold(paper, fold, triangles);
      if (!ways.has(after)) ways.set(after, [...way, fold]);
      spent += triangles.length + paper.length;
    }
  }
  return null;
}

/** So many undos, as few as can be found, then these folds. The flat sheet always has a way. @param {Attempt} attempt */
export function findWay({ mat, standing, outline, puzzle: { solution } }) {
  const known = new Map(solution.map((_, done) => [mat.folded(solution.slice(0, done)), solution.slice(done)]));
  for (let undos = 0; undos < standing.length; undos++) {
    const paper = mat.folded(standing.slice(0, standing.length - undos));
    const folds = known.get(paper) ?? search(mat, paper, outline, EFFORT / 3 ** undos);
    if (folds) return { undos, folds };
  }
  return { undos: standing.length, folds: solution };
}
