// The paper as it looks: convex pieces, bottom first, each with one face up. The rules need only its silhouette.

/** @import { Fold, Point } from "../data.js" */
/** @import { Mat } from "../rules/mat.js" */
import { DATA } from "../data.js";

/** @typedef {{corners: Point[], flipped: boolean}} Layer */
/** A crease at any angle: a point on it, and the unit step from it into the flap. @typedef {{at: Point, out: Point}} Hinge */

const TINY = 1e-6;

/** @param {Point} from @param {Point} to */
export const distance = ([x, y], [u, v]) => Math.hypot(u - x, v - y);

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export const between = ([x, y], [u, v], share) => [x + (u - x) * share, y + (v - y) * share];

/** @param {Fold} fold @returns {Hinge} */
export function hingeOf([part, line]) {
  const [a, b] = DATA.normals[part >> 1];
  const length = Math.hypot(a, b);
  const sign = part % 2 === 1 ? 1 : -1;
  return { at: [(a * line) / length ** 2, (b * line) / length ** 2], out: [(sign * a) / length, (sign * b) / length] };
}

/** The crease that lays one point on another. @param {Point} from @param {Point} to @returns {Hinge} */
export function hingeBetween(from, to) {
  const length = distance(from, to) || 1;
  return { at: between(from, to, 0.5), out: [(from[0] - to[0]) / length, (from[1] - to[1]) / length] };
}

/** How far into the flap a point is; below zero if it stays. @param {Point} point @param {Hinge} hinge */
export const depth = ([x, y], { at, out }) => (x - at[0]) * out[0] + (y - at[1]) * out[1];

/** Where a point of the flap is, seen from above, once it has turned by an angle.
 * @param {Point} point @param {Hinge} hinge @returns {Point} */
export function swing(point, hinge, angle = Math.PI) {
  const travel = depth(point, hinge) * (1 - Math.cos(angle));
  return [point[0] - travel * hinge.out[0], point[1] - travel * hinge.out[1]];
}

/** @param {Point[]} corners @param {(point: Point) => number} inside Above zero for what is kept. */
function clip(corners, inside) {
  if (!corners.some((corner) => inside(corner) > TINY)) return [];
  return corners.flatMap((corner, index) => {
    const next = corners[(index + 1) % corners.length];
    const [here, there] = [inside(corner), inside(next)];
    const kept = here > -TINY ? [corner] : [];
    return here * there < -(TINY ** 2) ? [...kept, between(corner, next, here / (here - there))] : kept;
  });
}

/** @param {Layer[]} layers @param {Hinge} hinge */
export function cut(layers, hinge) {
  /** @param {number} sign */
  const side = (sign) =>
    layers
      .map(({ corners, flipped }) => ({ corners: clip(corners, (point) => sign * depth(point, hinge)), flipped }))
      .filter(({ corners }) => corners.length > 2);
  return { stays: side(-1), flap: side(1) };
}

/** A flap's layers once it is past upright: the other faces show, in the other order. @param {Layer[]} flap */
export const turnedOver = (flap) => flap.map(({ corners, flipped }) => ({ corners, flipped: !flipped })).reverse();

/** @param {Layer[]} layers @param {(point: Point) => Point} move */
export const moved = (layers, move) => layers.map(({ corners, flipped }) => ({ corners: corners.map(move), flipped }));

/** @param {Layer[]} layers @param {Hinge} hinge @returns {Layer[]} */
export function foldLayers(layers, hinge) {
  const { stays, flap } = cut(layers, hinge);
  return [...stays, ...moved(turnedOver(flap), (point) => swing(point, hinge))];
}

/** The flat sheet after these folds. @param {Mat} mat @param {Fold[]} folds */
export function layersAfter(mat, folds) {
  const [low, high] = [mat.margin, mat.size - mat.margin];
  /** @type {Point[]} */
  const corners = [
    [low, low],
    [high, low],
    [high, high],
    [low, high],
  ];
  return folds.map(hingeOf).reduce(foldLayers, [{ corners, flipped: false }]);
}
