// The paper as it looks: convex pieces, bottom first, each with one face up. The rules need only its silhouette.

/** @import { Fold, Point } from "../data.js" */
/** @import { Mat } from "../rules/mat.js" */
import { DATA } from "../data.js";
import { creaseOf, sideOf } from "../rules/mat.js";

/** @typedef {{corners: Point[], flipped: boolean}} Layer */

/**
 * A hinge is a crease at any angle, as a flap in the hand has.
 * @typedef {object} Hinge
 * @property {Point} at A point on it.
 * @property {Point} out The step of length 1 that leads straight from it into the flap.
 */

const TINY = 1e-6;

/**
 * @param {Point} from
 * @param {Point} to
 */
export const distance = ([fromX, fromY], [toX, toY]) => Math.hypot(toX - fromX, toY - fromY);

/**
 * Gives the point that lies a share of the way from one point to another.
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
export function between([fromX, fromY], [toX, toY], share) {
  return [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
}

/**
 * @param {Fold} fold
 * @returns {Hinge}
 */
export function hingeOf(fold) {
  const [direction, line] = creaseOf(fold);
  const [a, b] = DATA.normals[direction];
  const length = Math.hypot(a, b);
  const sign = sideOf(fold) === 1 ? 1 : -1;
  return {
    at: [(a * line) / length ** 2, (b * line) / length ** 2],
    out: [(sign * a) / length, (sign * b) / length],
  };
}

/**
 * Gives the hinge that lays one point on another.
 * @param {Point} from
 * @param {Point} to
 * @returns {Hinge}
 */
export function hingeBetween(from, to) {
  const length = distance(from, to) || 1;
  return {
    at: between(from, to, 0.5),
    out: [(from[0] - to[0]) / length, (from[1] - to[1]) / length],
  };
}

/**
 * Says how far into the flap a point lies. The depth of a point that stays is below zero.
 * @param {Point} point
 * @param {Hinge} hinge
 */
export const depth = ([x, y], { at, out }) => (x - at[0]) * out[0] + (y - at[1]) * out[1];

/**
 * Says where a point of the flap is, seen from above, once the flap has turned by an angle.
 * @param {Point} point
 * @param {Hinge} hinge
 * @returns {Point}
 */
export function swing(point, hinge, angle = Math.PI) {
  const [x, y] = point;
  const travel = depth(point, hinge) * (1 - Math.cos(angle));
  return [x - travel * hinge.out[0], y - travel * hinge.out[1]];
}

/**
 * Gives the corners of the part of a convex piece that lies on one side of a line.
 * @param {Point[]} corners
 * @param {(point: Point) => number} depthOf A point's distance from the line, above zero on the side that is kept.
 */
function clip(corners, depthOf) {
  const depths = corners.map(depthOf);
  if (Math.max(...depths) <= TINY) return [];
  const kept = [];
  for (const [index, corner] of corners.entries()) {
    const next = (index + 1) % corners.length;
    const here = depths[index];
    const there = depths[next];
    if (here > -TINY) kept.push(corner);
    const crossesLine = here * there < -(TINY ** 2);
    if (crossesLine) kept.push(between(corner, corners[next], here / (here - there)));
  }
  return kept;
}

/**
 * Cuts the layers along a hinge, into those that stay and those of the flap.
 * @param {Layer[]} layers
 * @param {Hinge} hinge
 */
export function cut(layers, hinge) {
  const stays = [];
  const flap = [];
  for (const { corners, flipped } of layers) {
    const staying = clip(corners, (point) => -depth(point, hinge));
    const lifted = clip(corners, (point) => depth(point, hinge));
    if (staying.length > 2) stays.push({ corners: staying, flipped });
    if (lifted.length > 2) flap.push({ corners: lifted, flipped });
  }
  return { stays, flap };
}

/**
 * Gives a flap's layers once it is past upright: their other faces show, and in the other order.
 * @param {Layer[]} flap
 */
export function turnedOver(flap) {
  const turned = flap.map(({ corners, flipped }) => ({ corners, flipped: !flipped }));
  return turned.reverse();
}

/**
 * @param {Layer[]} layers
 * @param {(point: Point) => Point} move
 */
export function moved(layers, move) {
  return layers.map(({ corners, flipped }) => ({ corners: corners.map(move), flipped }));
}

/**
 * @param {Layer[]} layers
 * @param {Hinge} hinge
 * @returns {Layer[]}
 */
export function foldLayers(layers, hinge) {
  const { stays, flap } = cut(layers, hinge);
  const landed = moved(turnedOver(flap), (point) => swing(point, hinge));
  return [...stays, ...landed];
}

/**
 * Gives the layers that these folds make of the flat sheet.
 * @param {Mat} mat
 * @param {Fold[]} folds
 */
export function layersAfter(mat, folds) {
  const low = mat.margin;
  const high = mat.size - mat.margin;
  /** @type {Point[]} */
  const corners = [
    [low, low],
    [high, low],
    [high, high],
    [low, high],
  ];
  let layers = [{ corners, flipped: false }];
  for (const fold of folds) layers = foldLayers(layers, hingeOf(fold));
  return layers;
}
