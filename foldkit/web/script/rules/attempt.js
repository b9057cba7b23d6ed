// One go at one outline: its moves, its clock and how it ended. It knows nothing of the page or of storage.

/** @import { Day, Fold, Level, Puzzle } from "../data.js" */
/** @import { Mat } from "./mat.js" */
import { DATA } from "../data.js";
import { parseMove } from "./mat.js";

/** @typedef {"matched" | "skipped" | "time" | "moves"} Ending */

/** A result file holds no longer time than this, in milliseconds. */
const LONGEST = 10 ** 12;

/** @param {unknown} value */
const isCount = (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LONGEST;

export class Attempt {
  /** @type {string[]} Every move, as a result file spells it. */
  moves = [];
  /** @type {Fold[]} The folds that have not been undone. */
  standing = [];
  /** How many folds have been made, whether or not they were undone. */
  folds = 0;
  hints = 0;
  untimed = false;
  /** Whether the player had been shown the way, other than by its hints. */
  known = false;
  /** @type {Day | null} */
  begunOn = null;
  /** @type {Ending | null} */
  ending = null;
  /** The time that was spent before the clock last started. */
  #banked = 0;
  /** @type {number | null} When the clock started, or null while it is stopped. */
  #started = null;

  /**
   * @param {Mat} mat
   * @param {Puzzle} puzzle
   * @param {Level} level
   */
  constructor(mat, puzzle, level) {
    this.mat = mat;
    this.puzzle = puzzle;
    this.level = level;
    this.outline = puzzle.stored.outline.join("");
    this.fewest = puzzle.stored.min_folds;
    this.paper = mat.flat;
  }

  get begun() {
    return this.begunOn !== null;
  }

  get matched() {
    return this.ending === "matched";
  }

  get perfect() {
    return this.matched && this.folds === this.fewest;
  }

  get running() {
    return this.#started !== null;
  }

  get limit() {
    return this.untimed ? LONGEST : Math.round(this.level.time_limit * 1000);
  }

  get milliseconds() {
    return Math.min(this.#elapsed, this.limit);
  }

  get #elapsed() {
    const sinceStart = this.#started === null ? 0 : performance.now() - this.#started;
    return Math.floor(this.#banked + sinceStart);
  }

  /** The reason why the attempt must end now, or null if it may go on. */
  get overdue() {
    if (this.#elapsed > this.limit) return "time";
    return this.moves.length >= DATA.mostMoves ? "moves" : null;
  }

  start() {
    this.#started ??= performance.now();
  }

  stop() {
    this.#banked = this.milliseconds;
    this.#started = null;
  }

  /** @param {Ending} ending */
  end(ending) {
    this.stop();
    this.ending = ending;
  }

  /**
   * Makes the fold, or gives the reason why it is refused.
   * @param {Fold} fold
   */
  fold(fold) {
    const { after, refusal } = this.mat.fold(this.paper, fold);
    if (refusal) return refusal;
    this.moves.push(this.mat.moveName(this.paper, fold));
    this.standing.push(fold);
    this.paper = after;
    this.folds += 1;
    if (after === this.outline) this.end("matched");
    return "";
  }

  /**
   * Takes back one fold or all of them, and gives the earliest that it took back. They stay in the count.
   * @param {"undo" | "restart"} move
   * @returns {Fold | undefined}
   */
  unfold(move) {
    const [earliest] = move === "undo" ? this.standing.splice(-1) : this.standing.splice(0);
    if (earliest) this.moves.push(move);
    this.paper = this.mat.folded(this.standing);
    return earliest;
  }

  toJSON() {
    const { moves, milliseconds, hints, untimed, known, begunOn, ending } = this;
    return { moves, milliseconds, hints, untimed, known, begunOn, ending };
  }

  /** Takes up what `toJSON` gave. Moves are replayed as far as they are legal, so damage cannot make a match.
   * @param {Record<string, unknown>} saved */
  restore({ moves, milliseconds, hints, untimed, known, begunOn, ending }) {
    if (!Array.isArray(moves) || ![milliseconds, hints, begunOn].every(isCount)) return;
    this.#banked = Number(milliseconds);
    this.hints = Math.min(Number(hints), DATA.mostMoves);
    this.untimed = untimed === true;
    this.known = known === true;
    this.begunOn = Number(begunOn);
    for (const move of moves.slice(0, DATA.mostMoves)) {
      if (this.matched || !this.#replay(String(move))) break;
    }
    if (!this.matched && (ending === "skipped" || ending === "time" || ending === "moves")) this.ending = ending;
  }

  /** Whether the move could be made. @param {string} move */
  #replay(move) {
    if (move === "undo" || move === "restart") return this.unfold(move) !== undefined;
    const fold = parseMove(move);
    return fold !== null && !this.fold(fold);
  }
}
