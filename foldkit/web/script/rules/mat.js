// The mat and its folds, exactly, with the names that foldkit gives them.
// A triangle is a point inside it, in quarter squares, so that mirroring it is exact.

/** @import { Crease, Fold, Point, Shape } from "../data.js" */
import { DATA } from "../data.js";

/** North, east, south and west of a square's middle: bits 1, 2, 4 and 8. @type {Point[]} */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The same bits, by a triangle's place among the 4 × 4 quarters of its square. */
const BITS = [0, 0, 0, 0, 0, 0, 1, 0, 0, 8, 0, 2, 0, 0, 4, 0];

/** @param {number} x */
export const letter = (x) => String.fromCharCode(97 + x);

/** @param {Fold} fold @returns {Crease} */
export const creaseOf = ([part, line]) => [part >> 1, line];

/** @param {Crease} crease @param {number} side 0 or 1. @returns {Fold} */
export const foldOver = ([direction, line], side) => [2 * direction + side, line];

/** A triangle's corners, in squares. @param {Point} triangle @returns {Point[]} */
export function corners([x, y]) {
  const [u, v] = [(x >> 2) + 0.5, (y >> 2) + 0.5];
  const [dx, dy] = [(x - 4 * u) / 2, (y - 4 * v) / 2];
  return [
    [u, v],
    [u + dx + dy, v + dy - dx],
    [u + dx - dy, v + dy + dx],
  ];
}

/** The triangles that a fold leaves, those that it lifts, and where those land, on the mat or off it.
 * @param {Point[]} triangles @param {Fold} fold */
export function split(triangles, [part, line]) {
  const [a, b] = DATA.normals[part >> 1];
  /** @type {{stays: Point[], flap: Point[], landing: Point[]}} */
  const pieces = { stays: [], flap: [], landing: [] };
  for (const triangle of triangles) {
    const [x, y] = triangle;
    const step = (2 * (a * x + b * y - 4 * line)) / (a * a + b * b);
    const lifts = part % 2 === 1 ? step > 0 : step < 0;
    if (lifts) {
      pieces.flap.push(triangle);
      pieces.landing.push([x - a * step, y - b * step]);
    } else {
      pieces.stays.push(triangle);
    }
  }
  return pieces;
}

/** The lines in one direction that have paper on both sides. @param {Point[]} triangles @param {number} direction */
export function linesThrough(triangles, direction) {
  const [a, b] = DATA.normals[direction];
  const reach = triangles.map(([x, y]) => (a * x + b * y) / 4);
  const first = Math.ceil(Math.min(...reach));
  return Array.from({ length: Math.floor(Math.max(...reach)) - first + 1 }, (_, step) => first + step);
}

/** Both folds over every crease through the paper, even those that would leave the mat. @param {Point[]} triangles */
export function foldsThrough(triangles) {
  return DATA.parts.flatMap((_, part) =>
    linesThrough(triangles, part >> 1).map((line) => /** @type {Fold} */ ([part, line])),
  );
}

export class Mat {
  /** @param {number} sheet @param {number} size */
  constructor(sheet, size) {
    this.size = size;
    this.margin = (size - sheet) / 2;
    const rim = "0".repeat(this.margin);
    this.flat = rim.repeat(size) + `${rim}${"f".repeat(sheet)}${rim}`.repeat(sheet) + rim.repeat(size);
  }

  /** @param {Shape} shape */
  triangles(shape) {
    /** @type {Point[]} */
    const found = [];
    for (let square = 0; square < shape.length; square++) {
      const digit = Number.parseInt(shape[square], 16);
      const [x, y] = [4 * (square % this.size) + 2, 4 * Math.floor(square / this.size) + 2];
      for (let side = 0; digit >> side; side++) {
        if (digit & (1 << side)) found.push([x + SIDES[side][0], y + SIDES[side][1]]);
      }
    }
    return found;
  }

  /** @param {Point[]} triangles @returns {Shape} */
  shapeOf(triangles) {
    const digits = Array(this.size * this.size).fill(0);
    for (const [x, y] of triangles) digits[(y >> 2) * this.size + (x >> 2)] |= BITS[4 * (y & 3) + (x & 3)];
    return String.fromCharCode(...digits.map((digit) => "0123456789abcdef".charCodeAt(digit)));
  }

  /** In squares. @param {Shape} shape */
  area(shape) {
    return this.triangles(shape).length / 4;
  }

  /** @param {Point} triangle */
  holds([x, y]) {
    return Math.min(x, y) > 0 && Math.max(x, y) < 4 * this.size;
  }

  /** The paper after a fold; or the paper as it was, and why the fold is refused.
   * @param {Shape} paper @param {Fold} fold @param {Point[]} triangles The paper's, if they are at hand. */
  fold(paper, fold, triangles = this.triangles(paper)) {
    const { stays, landing } = split(triangles, fold);
    if (!stays.length || !landing.length) return { after: paper, refusal: "no_paper" };
    if (!landing.every((triangle) => this.holds(triangle))) return { after: paper, refusal: "off_mat" };
    return { after: this.shapeOf(stays.concat(landing)), refusal: "" };
  }

  /** The flat sheet after these folds. @param {Fold[]} folds */
  folded(folds) {
    return folds.reduce((paper, fold) => this.fold(paper, fold).after, this.flat);
  }

  /** @param {Crease} crease */
  crossings([direction, line]) {
    const [a, b] = DATA.normals[direction];
    /** @type {Point[]} */
    const along = Array.from({ length: this.size + 1 }, (_, t) => (b ? [t, (line - a * t) * b] : [line, t]));
    return along.filter(([, y]) => y >= 0 && y <= this.size);
  }

  /** A grid line's letter or number, or a diagonal's leftmost crossing that touches the paper.
   * @param {Shape} paper @param {Crease} crease */
  placeName(paper, crease) {
    const [direction, line] = crease;
    if (direction < 2) return direction ? String(line + 1) : letter(line);
    const touched = new Set(this.triangles(paper).flatMap(corners).map(String));
    const along = this.crossings(crease);
    const [x, y] = along.find((crossing) => touched.has(String(crossing))) ?? along[0];
    return letter(x) + (y + 1);
  }

  /** As it is stored, in any language. @param {Shape} paper @param {Fold} fold */
  moveName(paper, fold) {
    return `${DATA.parts[fold[0]]} ${this.placeName(paper, creaseOf(fold))}`;
  }
}

/** The fold that `moveName` gave this name, if there is one. @param {string} move @returns {Fold | null} */
export function parseMove(move) {
  const [, name, column, row] = /^([a-z-]+) ([a-m]?)(\d{0,2})$/.exec(move) ?? [];
  const part = DATA.parts.indexOf(name);
  if (part < 0) return null;
  const [a, b] = DATA.normals[part >> 1];
  return [part, a * ((column || "a").charCodeAt(0) - 97) + b * (Number(row || 1) - 1)];
}
