// Paper and outlines as SVG. The units are squares.

/** @import { Fold, Point } from "../data.js" */
/** @import { Mat } from "../rules/mat.js" */
/** @import { Hinge, Layer } from "./layers.js" */
import { svg } from "../dom.js";
import { corners } from "../rules/mat.js";
import { cut, depth, layersAfter, moved, swing, turnedOver } from "./layers.js";

const EYE_HEIGHT = 3; // in mats: the lower, the more a lifted flap looms
const SHADOW_SLANT = 0.22;

/** The boundary of some triangles, as closed loops: the sides that only one of them has. @param {Point[]} triangles */
export function loops(triangles) {
  const sides = triangles.map(corners).flatMap((three) => three.map((from, at) => [from, three[(at + 1) % 3]]));
  const all = new Set(sides.map(String));
  const left = sides.filter(([from, to]) => !all.has(String([to, from])));
  /** @type {Point[][]} */
  const found = [];
  for (let side = left.pop(); side; side = left.pop()) {
    const loop = [side[0]];
    let at = side[1];
    while (String(at) !== String(loop[0])) {
      loop.push(at);
      const next = left.findIndex(([from]) => String(from) === String(at));
      at = left.splice(next, 1)[0][1];
    }
    found.push(loop);
  }
  return found;
}

/** @param {Point[]} points */
const closed = (points) => `M${points.map(([x, y]) => `${+x.toFixed(3)},${+y.toFixed(3)}`).join("L")}Z`;

/** @param {Point[]} triangles */
export const boundaryPath = (triangles) => loops(triangles).map(closed).join("");

/** The least square round some points. @param {Point[]} points */
export function squareRound(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const side = Math.max(right - left, bottom - top);
  return { x: (left + right - side) / 2, y: (top + bottom - side) / 2, side };
}

/** Each layer casts a shadow, so a thick pile looks thick, and its edges show faintly through those above.
 * @param {Layer[]} layers */
export function paperFigure(layers) {
  const paths = layers.map((layer) => closed(layer.corners));
  const faces = paths.flatMap((d, index) => [
    svg("path", { class: "shade", d }),
    svg("path", { class: layers[index].flipped ? "face back" : "face front", d }),
  ]);
  return [...faces, svg("path", { class: "buried", d: paths.join("") })];
}

/** The paper with its flap in the air. @param {Layer[]} layers @param {Hinge} hinge @param {number} angle @param {Mat} mat */
export function turningFigure(layers, hinge, angle, { size }) {
  const { stays, flap } = cut(layers, hinge);
  /** @param {Point} point */
  const height = (point) => depth(point, hinge) * Math.sin(angle);
  const seen = moved(angle > Math.PI / 2 ? turnedOver(flap) : flap, (point) => {
    const [x, y] = swing(point, hinge, angle);
    const nearness = 1 / (1 - height(point) / (EYE_HEIGHT * size));
    return [size / 2 + (x - size / 2) * nearness, size / 2 + (y - size / 2) * nearness];
  });
  const shadow = moved(flap, (point) => {
    const [x, y] = swing(point, hinge, angle);
    return [x + SHADOW_SLANT * height(point), y + SHADOW_SLANT * height(point)];
  });
  /** @param {Layer[]} pieces @param {number} opacity */
  const dark = (pieces, opacity) =>
    svg("g", { class: "dark", opacity }, ...pieces.map((piece) => svg("path", { d: closed(piece.corners) })));
  return [...paperFigure(stays), dark(shadow, 0.25), ...paperFigure(seen), dark(seen, 0.2 * Math.sin(angle))];
}

/** A small picture of the sheet after some folds. @param {Mat} mat @param {Fold[]} folds */
export function thumbnail(mat, folds) {
  const layers = layersAfter(mat, folds);
  const { x, y, side } = squareRound(layers.flatMap((layer) => layer.corners));
  const viewBox = `${x} ${y} ${side} ${side}`;
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": true }, ...paperFigure(layers));
}
