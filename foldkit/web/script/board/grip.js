// A point of the paper, held by a finger. Wherever it goes the flap follows, drawn towards the nearest real fold.

/** @import { Fold, Point, Shape } from "../data.js" */
/** @import { Mat } from "../rules/mat.js" */
import { corners, foldsThrough } from "../rules/mat.js";
import { loops } from "./figures.js";
import { between, depth, distance, hingeOf, swing } from "./layers.js";

// In squares.
const REACH = 1; // from the finger to what it can pick up
const CORNER_PULL = 0.3; // a corner is picked before an edge that is this much nearer
const SNAP = 0.4; // nearer than this to where a fold lands, the flap lies exactly there
const CHOICE = 1.1; // further than this, no fold is meant

/** @template Item @param {Item[]} items @param {(item: Item) => number} measure @returns {Item} */
const least = (items, measure) => items.reduce((best, item) => (measure(item) < measure(best) ? item : best));

/** The corner or point of an edge at the finger; failing those, a point inside the paper; or null.
 * @param {Point[]} triangles @param {Point} finger */
function pickUp(triangles, finger) {
  const rim = loops(triangles).flatMap((loop) =>
    loop.map((point, index) => {
      const [before, after] = [loop[(index || loop.length) - 1], loop[(index + 1) % loop.length]];
      const straight = distance(before, point) + distance(point, after) - distance(before, after) < 0.01;
      return { point, away: distance(point, finger) - (straight ? 0 : CORNER_PULL) };
    }),
  );
  const nearest = least(rim, ({ away }) => away);
  if (nearest.away < REACH) return nearest.point;
  const inside = least(triangles.flatMap(corners), (point) => distance(point, finger));
  return distance(inside, finger) < REACH ? inside : null;
}

export class Grip {
  /** The fold that letting go would ask for. @type {Fold | null} */
  fold = null;
  #finger;
  #landings;

  /** Null if there is no paper at the finger. @param {Mat} mat @param {Shape} paper @param {Point} finger */
  static take(mat, paper, finger) {
    const triangles = mat.triangles(paper);
    const from = pickUp(triangles, finger);
    return from && new Grip(from, finger, foldsThrough(triangles));
  }

  /** @param {Point} from @param {Point} finger @param {Fold[]} folds */
  constructor(from, finger, folds) {
    /** Where the held point lay. */
    this.from = from;
    /** Where it is. */
    this.to = from;
    /** Where `fold` puts it. */
    this.rest = from;
    this.#finger = finger;
    const lifting = folds.filter((fold) => depth(from, hingeOf(fold)) > 0.01);
    this.#landings = [{ fold: null, at: from }, ...lifting.map((fold) => ({ fold, at: swing(from, hingeOf(fold)) }))];
  }

  /** @param {Point} finger */
  move([x, y]) {
    /** @type {Point} */
    const free = [this.from[0] + x - this.#finger[0], this.from[1] + y - this.#finger[1]];
    const { fold, at } = least(this.#landings, (landing) => distance(landing.at, free));
    const away = distance(at, free);
    this.fold = away < CHOICE ? fold : null;
    this.rest = this.fold ? at : this.from;
    const pull = this.fold ? Math.min(1, (CHOICE - away) / (CHOICE - SNAP)) : 0;
    this.to = between(free, at, pull ** 2);
  }
}
