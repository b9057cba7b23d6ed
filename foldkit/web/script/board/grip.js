// A point of the paper, held by a finger. Wherever it goes the flap follows, drawn towards the nearest real fold.

/** @import { Fold, Point, Shape } from "../data.js" */
/** @import { Mat } from "../rules/mat.js" */
import { corners, foldsThrough } from "../rules/mat.js";
import { loops } from "./figures.js";
import { between, depth, distance, hingeOf, swing } from "./layers.js";

// These distances are in squares.
const REACH = 1; // A finger can pick up what is this near.
const CORNER_PULL = 0.3; // A corner is picked before an edge that is this much nearer.
const SNAP = 0.4; // When the held point is this near to where a fold lands it, the flap lies exactly there.
const CHOICE = 1.1; // When it is further than this from every landing, no fold is meant.

/**
 * Gives the first of the items whose measure is least.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} measure
 */
function least(items, measure) {
  let best = items[0];
  for (const item of items) {
    if (measure(item) < measure(best)) best = item;
  }
  return best;
}

/**
 * Gives the points along the paper's edges, and says which of them are corners.
 * @param {Point[]} triangles
 */
function rimOf(triangles) {
  const rim = [];
  for (const loop of loops(triangles)) {
    for (const [index, point] of loop.entries()) {
      const before = loop[(index + loop.length - 1) % loop.length];
      const after = loop[(index + 1) % loop.length];
      const detour = distance(before, point) + distance(point, after) - distance(before, after);
      rim.push({ point, isCorner: detour >= 0.01 });
    }
  }
  return rim;
}

/**
 * Gives the corner or the point of an edge at the finger, or else a point inside the paper, or else null.
 * @param {Point[]} triangles
 * @param {Point} finger
 */
function pointAtFinger(triangles, finger) {
  /** @param {{point: Point, isCorner: boolean}} spot */
  const farness = ({ point, isCorner }) => distance(point, finger) - (isCorner ? CORNER_PULL : 0);
  const onRim = least(rimOf(triangles), farness);
  if (farness(onRim) < REACH) return onRim.point;
  const inside = least(triangles.flatMap(corners), (point) => distance(point, finger));
  return distance(inside, finger) < REACH ? inside : null;
}

export class Grip {
  /**
   * The fold that letting go would ask for.
   * @type {Fold | null}
   */
  fold = null;
  #firstTouch;
  /**
   * Where each fold would put the held point. Making no fold leaves it where it lay.
   * @type {{fold: Fold | null, at: Point}[]}
   */
  #landings;

  /**
   * Takes hold of the paper, or gives null if there is none at the finger.
   * @param {Mat} mat
   * @param {Shape} paper
   * @param {Point} finger
   */
  static take(mat, paper, finger) {
    const triangles = mat.triangles(paper);
    const point = pointAtFinger(triangles, finger);
    return point && new Grip(point, finger, foldsThrough(triangles));
  }

  /**
   * @param {Point} from
   * @param {Point} finger
   * @param {Fold[]} folds
   */
  constructor(from, finger, folds) {
    /** Where the held point lay. */
    this.from = from;
    /** Where the held point is now. */
    this.to = from;
    /** Where `fold` would put the held point. */
    this.rest = from;
    this.#firstTouch = finger;
    this.#landings = [{ fold: null, at: from }];
    for (const fold of folds) {
      const hinge = hingeOf(fold);
      const liftsHeldPoint = depth(from, hinge) > 0.01;
      if (liftsHeldPoint) this.#landings.push({ fold, at: swing(from, hinge) });
    }
  }

  /**
   * @param {Point} finger
   * @param {boolean} mayFold Without this, the flap follows the finger but means no fold.
   */
  move([x, y], mayFold) {
    const [firstX, firstY] = this.#firstTouch;
    /** @type {Point} */
    const carried = [this.from[0] + x - firstX, this.from[1] + y - firstY];
    const nearest = least(this.#landings, (landing) => distance(landing.at, carried));
    const gap = distance(nearest.at, carried);
    this.fold = mayFold && gap < CHOICE ? nearest.fold : null;
    if (this.fold) {
      const pull = Math.min(1, (CHOICE - gap) / (CHOICE - SNAP));
      this.rest = nearest.at;
      this.to = between(carried, nearest.at, pull ** 2);
    } else {
      this.rest = this.from;
      this.to = carried;
    }
  }
}
