// Paper and outlines as SVG. The units are squares.

/** @import { Fold, Point } from "../data.js" */
/** @import { Mat } from "../rules/mat.js" */
/** @import { Hinge, Layer } from "./layers.js" */
import { svg } from "../dom.js";
import { corners } from "../rules/mat.js";
import { cut, depth, layersAfter, moved, swing, turnedOver } from "./layers.js";

/** The eye is this many mats' widths above the mat. The lower it is, the more a lifted flap looms. */
const EYE_HEIGHT = 3;
const SHADOW_SLANT = 0.22;

/**
 * @param {Point} first
 * @param {Point} second
 */
const samePoint = (first, second) => first[0] === second[0] && first[1] === second[1];

/**
 * Gives the sides that only one of these triangles has. A shared side runs the other way in its second triangle.
 * @param {Point[]} triangles
 */
function outerSides(triangles) {
  const sides = [];
  for (const triangle of triangles) {
    const [a, b, c] = corners(triangle);
    sides.push({ from: a, to: b }, { from: b, to: c }, { from: c, to: a });
  }
  const names = new Set(sides.map(({ from, to }) => `${from} ${to}`));
  return sides.filter(({ from, to }) => !names.has(`${to} ${from}`));
}

/**
 * Gives the boundary of some triangles, as closed loops of points.
 * @param {Point[]} triangles
 */
export function loops(triangles) {
  const unused = outerSides(triangles);
  /** @type {Point[][]} */
  const found = [];
  for (let first = unused.pop(); first; first = unused.pop()) {
    const loop = [first.from];
    let point = first.to;
    while (!samePoint(point, first.from)) {
      loop.push(point);
      const index = unused.findIndex((side) => samePoint(side.from, point));
      point = unused[index].to;
      unused.splice(index, 1);
    }
    found.push(loop);
  }
  return found;
}

/** @param {number} value */
const thousandths = (value) => Number(value.toFixed(3));

/** @param {Point[]} points */
function closedPath(points) {
  const stops = points.map((point) => point.map(thousandths));
  return `M${stops.join("L")}Z`;
}

/** @param {Point[]} triangles */
export const boundaryPath = (triangles) => loops(triangles).map(closedPath).join("");

/**
 * Gives the smallest square that has these points in its middle.
 * @param {Point[]} points
 */
export function enclosingSquare(points) {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  const left = Math.min(...xs);
  const right = Math.max(...xs);
  const top = Math.min(...ys);
  const bottom = Math.max(...ys);
  const side = Math.max(right - left, bottom - top);
  return { x: (left + right - side) / 2, y: (top + bottom - side) / 2, side };
}

/**
 * Draws paper that lies flat. Each layer casts a shadow, so a thick pile looks thick, and the edges of buried layers
 * show faintly.
 * @param {Layer[]} layers
 */
export function paperFigure(layers) {
  const elements = [];
  let edges = "";
  for (const layer of layers) {
    const path = closedPath(layer.corners);
    elements.push(svg("path", { class: "shade", d: path }));
    elements.push(svg("path", { class: layer.flipped ? "face back" : "face front", d: path }));
    edges += path;
  }
  elements.push(svg("path", { class: "buried", d: edges }));
  return elements;
}

/**
 * @param {Layer[]} layers
 * @param {number} opacity
 */
function shadowFigure(layers, opacity) {
  const paths = layers.map((layer) => svg("path", { d: closedPath(layer.corners) }));
  return svg("g", { class: "dark", opacity }, ...paths);
}

/**
 * Draws the paper with its flap in the air.
 * @param {Layer[]} layers
 * @param {Hinge} hinge
 * @param {number} angle How far the flap has turned, from 0 to π.
 * @param {Mat} mat
 */
export function turningFigure(layers, hinge, angle, mat) {
  const { stays, flap } = cut(layers, hinge);
  const middle = mat.size / 2;
  /** @param {Point} point */
  const heightOf = (point) => depth(point, hinge) * Math.sin(angle);
  const facesShown = angle > Math.PI / 2 ? turnedOver(flap) : flap;
  const inPerspective = moved(facesShown, (point) => {
    const [x, y] = swing(point, hinge, angle);
    const nearness = 1 / (1 - heightOf(point) / (EYE_HEIGHT * mat.size));
    return [middle + (x - middle) * nearness, middle + (y - middle) * nearness];
  });
  const shadow = moved(flap, (point) => {
    const [x, y] = swing(point, hinge, angle);
    const offset = SHADOW_SLANT * heightOf(point);
    return [x + offset, y + offset];
  });
  return [
    ...paperFigure(stays),
    shadowFigure(shadow, 0.25),
    ...paperFigure(inPerspective),
    shadowFigure(inPerspective, 0.2 * Math.sin(angle)),
  ];
}

/**
 * Draws a small picture of the sheet after some folds.
 * @param {Mat} mat
 * @param {Fold[]} folds
 */
export function thumbnail(mat, folds) {
  const layers = layersAfter(mat, folds);
  const { x, y, side } = enclosingSquare(layers.flatMap((layer) => layer.corners));
  const viewBox = `${x} ${y} ${side} ${side}`;
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": true }, ...paperFigure(layers));
}
