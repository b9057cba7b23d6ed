// The mat and its folds, exactly, with the names that foldkit gives them.
// Its diagonals cut each square into four triangles. A triangle is given as a point inside it, in quarter squares,
// so that mirroring it over a crease needs only whole numbers.

/** @import { Crease, Fold, Point, Shape } from "../data.js" */
import { DATA } from "../data.js";

export const DIRECTIONS = ["vertical", "horizontal", "falling", "rising"];

const FIRST_LETTER = "a".charCodeAt(0);

/**
 * The steps from a square's middle into its north, east, south and west triangles, whose bits are 1, 2, 4 and 8.
 * @type {Point[]}
 */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The same bits, by a triangle's place among the 4 × 4 quarters of its square. */
const BITS = [0, 0, 0, 0, 0, 0, 1, 0, 0, 8, 0, 2, 0, 0, 4, 0];

/**
 * Gives the letter of a vertical grid line.
 * @param {number} x
 */
export const letter = (x) => String.fromCharCode(FIRST_LETTER + x);

/**
 * @param {Fold} fold
 * @returns {Crease}
 */
export const creaseOf = ([part, line]) => [Math.floor(part / 2), line];

/**
 * Gives the side of its crease that a fold lifts: 0 is the side of the lower lines, and 1 the other.
 * @param {Fold} fold
 */
export const sideOf = ([part]) => part % 2;

/**
 * @param {Crease} crease
 * @param {number} side 0 or 1.
 * @returns {Fold}
 */
export const foldOver = ([direction, line], side) => [2 * direction + side, line];

/**
 * Gives a triangle's corners, in squares.
 * @param {Point} triangle
 * @returns {Point[]}
 */
export function corners([x, y]) {
  const middleX = Math.floor(x / 4) + 0.5;
  const middleY = Math.floor(y / 4) + 0.5;
  // This step leads from the middle of the square to the middle of the triangle's long side.
  const dx = (x - 4 * middleX) / 2;
  const dy = (y - 4 * middleY) / 2;
  return [
    [middleX, middleY],
    [middleX + dx + dy, middleY + dy - dx],
    [middleX + dx - dy, middleY + dy + dx],
  ];
}

/**
 * Sorts triangles into those that a fold leaves and those that it lifts, and says where the lifted ones land.
 * They may land off the mat.
 * @param {Point[]} triangles
 * @param {Fold} fold
 */
export function split(triangles, fold) {
  const [direction, line] = creaseOf(fold);
  const [a, b] = DATA.normals[direction];
  const liftsHigherSide = sideOf(fold) === 1;
  /** @type {{stays: Point[], flap: Point[], landing: Point[]}} */
  const pieces = { stays: [], flap: [], landing: [] };
  for (const triangle of triangles) {
    const [x, y] = triangle;
    const stepsToImage = (2 * (a * x + b * y - 4 * line)) / (a * a + b * b);
    const isLifted = liftsHigherSide ? stepsToImage > 0 : stepsToImage < 0;
    if (isLifted) {
      pieces.flap.push(triangle);
      pieces.landing.push([x - a * stepsToImage, y - b * stepsToImage]);
    } else {
      pieces.stays.push(triangle);
    }
  }
  return pieces;
}

/**
 * Gives the lines in one direction that touch these triangles from either side.
 * @param {Point[]} triangles
 * @param {number} direction
 */
export function boundingLines(triangles, direction) {
  const [a, b] = DATA.normals[direction];
  const positions = triangles.map(([x, y]) => (a * x + b * y) / 4);
  return { low: Math.floor(Math.min(...positions)), high: Math.ceil(Math.max(...positions)) };
}

/**
 * Gives the lines in one direction that have paper on both sides.
 * @param {Point[]} triangles
 * @param {number} direction
 */
export function linesThrough(triangles, direction) {
  const { low, high } = boundingLines(triangles, direction);
  const lines = [];
  for (let line = low + 1; line < high; line++) lines.push(line);
  return lines;
}

/**
 * Gives both folds over every crease through the paper, even those that would leave the mat.
 * @param {Point[]} triangles
 */
export function foldsThrough(triangles) {
  const folds = [];
  for (const direction of DIRECTIONS.keys()) {
    const lines = linesThrough(triangles, direction);
    for (const side of [0, 1]) {
      for (const line of lines) folds.push(foldOver([direction, line], side));
    }
  }
  return folds;
}

export class Mat {
  /**
   * @param {number} sheet The side of the paper, in squares.
   * @param {number} size The side of the mat.
   */
  constructor(sheet, size) {
    this.size = size;
    this.margin = (size - sheet) / 2;
    const emptyRows = "0".repeat(size * this.margin);
    const rim = "0".repeat(this.margin);
    const paperRow = rim + "f".repeat(sheet) + rim;
    /** The sheet before any fold. */
    this.flat = emptyRows + paperRow.repeat(sheet) + emptyRows;
  }

  /**
   * Gives the triangles of a shape. This and `shapeOf` are the hint search's hot loops, so they work on bits.
   * @param {Shape} shape
   */
  triangles(shape) {
    /** @type {Point[]} */
    const triangles = [];
    for (let square = 0; square < shape.length; square++) {
      const bits = Number.parseInt(shape[square], 16);
      const x = 4 * (square % this.size) + 2;
      const y = 4 * Math.floor(square / this.size) + 2;
      for (let side = 0; bits >> side; side++) {
        if (bits & (1 << side)) triangles.push([x + SIDES[side][0], y + SIDES[side][1]]);
      }
    }
    return triangles;
  }

  /**
   * @param {Point[]} triangles
   * @returns {Shape}
   */
  shapeOf(triangles) {
    const squares = Array(this.size * this.size).fill(0);
    for (const [x, y] of triangles) {
      const square = (y >> 2) * this.size + (x >> 2);
      squares[square] |= BITS[4 * (y & 3) + (x & 3)];
    }
    const digits = squares.map((bits) => "0123456789abcdef".charCodeAt(bits));
    return String.fromCharCode(...digits);
  }

  /**
   * Gives a shape's area, in squares.
   * @param {Shape} shape
   */
  area(shape) {
    return this.triangles(shape).length / 4;
  }

  /**
   * Says whether a triangle lies on the mat.
   * @param {Point} triangle
   */
  holds([x, y]) {
    return Math.min(x, y) > 0 && Math.max(x, y) < 4 * this.size;
  }

  /**
   * Gives the paper after a fold. If the fold is refused, it gives the paper as it was, and the reason.
   * @param {Shape} paper
   * @param {Fold} fold
   * @param {Point[]} triangles The paper's triangles, if the caller has them already.
   */
  fold(paper, fold, triangles = this.triangles(paper)) {
    const { stays, landing } = split(triangles, fold);
    if (!stays.length || !landing.length) return { after: paper, refusal: "no_paper" };
    const landsOnMat = landing.every((triangle) => this.holds(triangle));
    if (!landsOnMat) return { after: paper, refusal: "off_mat" };
    return { after: this.shapeOf(stays.concat(landing)), refusal: "" };
  }

  /**
   * Gives the paper that these folds make of the flat sheet.
   * @param {Fold[]} folds
   */
  folded(folds) {
    let paper = this.flat;
    for (const fold of folds) paper = this.fold(paper, fold).after;
    return paper;
  }

  /**
   * Gives the crossings of grid lines that lie on a crease, from left to right or from top to bottom.
   * @param {Crease} crease
   */
  crossings([direction, line]) {
    const [a, b] = DATA.normals[direction];
    const isVertical = b === 0;
    /** @type {Point[]} */
    const crossings = [];
    for (let step = 0; step <= this.size; step++) {
      const x = isVertical ? line : step;
      const y = isVertical ? step : (line - a * step) * b;
      if (y >= 0 && y <= this.size) crossings.push([x, y]);
    }
    return crossings;
  }

  /**
   * Gives a grid line's letter or number, or the name of a diagonal's leftmost crossing that touches the paper.
   * @param {Shape} paper
   * @param {Crease} crease
   */
  placeName(paper, crease) {
    const [direction, line] = crease;
    if (DIRECTIONS[direction] === "vertical") return letter(line);
    if (DIRECTIONS[direction] === "horizontal") return String(line + 1);
    const paperCorners = this.triangles(paper).flatMap(corners);
    const touched = new Set(paperCorners.map(String));
    const crossings = this.crossings(crease);
    const [x, y] = crossings.find((crossing) => touched.has(String(crossing))) ?? crossings[0];
    return letter(x) + (y + 1);
  }

  /**
   * Gives a fold's name as it is stored in any language, such as "upper-left c6".
   * @param {Shape} paper
   * @param {Fold} fold
   */
  moveName(paper, fold) {
    const [part] = fold;
    return `${DATA.parts[part]} ${this.placeName(paper, creaseOf(fold))}`;
  }
}

/**
 * Gives the fold that `moveName` gave this name, or null if there is none.
 * @param {string} move
 * @returns {Fold | null}
 */
export function parseMove(move) {
  const [, partName, column, row] = /^([a-z-]+) ([a-m]?)(\d{0,2})$/.exec(move) ?? [];
  const part = DATA.parts.indexOf(partName);
  if (part < 0) return null;
  const x = column ? column.charCodeAt(0) - FIRST_LETTER : 0;
  const y = row ? Number(row) - 1 : 0;
  const [a, b] = DATA.normals[Math.floor(part / 2)];
  return [part, a * x + b * y];
}
