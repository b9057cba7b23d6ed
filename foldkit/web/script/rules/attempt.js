// One go at one outline: what happened in it, and its clock. It knows nothing of the page or of storage.
//
// All that happens is an event, and replaying the events gives the same attempt again:
//
//   "upper-left c6"             a fold, as a result file spells it
//   "undo", "restart"           one fold is taken back, or all of them
//   "hint"                      a hint is given that the player has not had
//   "untimed"                   the time limit is turned off
//   "known"                     the player has seen the way elsewhere
//   "matched", "time", "moves"  it is over: solved, out of time, or out of moves
//   "skipped", "resumed"        the player leaves it, and comes back

/** @import { Day, Fold, Level, Puzzle, Shape } from "../data.js" */
/** @import { Mat } from "./mat.js" */
import { DATA } from "../data.js";
import { parseMove } from "./mat.js";

/** @typedef {"matched" | "skipped" | "time" | "moves"} Ending */

/** A result file holds no longer time than this, in milliseconds. */
const LONGEST = 10 ** 12;

/**
 * @param {string} event
 * @returns {event is Ending}
 */
export const isEnding = (event) => ["matched", "skipped", "time", "moves"].includes(event);

/** @param {string} event */
export const isFold = (event) => event.includes(" ");

/** @param {string} event */
export const isMove = (event) => isFold(event) || event === "undo" || event === "restart";

export class Attempt {
  /** @type {string[]} */
  events = [];
  /** @type {Fold[]} The folds that have not been undone. */
  standing = [];
  /** How many folds have been made, whether or not they were undone. */
  folds = 0;
  hints = 0;
  /** @type {Day | null} */
  begunOn = null;
  /** @type {Ending | null} */
  ending = null;
  /** Whether it is being played: it is neither paused nor over. */
  running = false;
  /** @type {Set<Shape>} Each state of the paper for which a hint has given the next fold. */
  #hintedPapers = new Set();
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

  get moves() {
    return this.events.filter(isMove);
  }

  get untimed() {
    return this.events.includes("untimed");
  }

  get known() {
    return this.events.includes("known");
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

  // The clock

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
    this.running = true;
    this.#started ??= performance.now();
  }

  /** Stops the clock while play goes on, for time that is not the player's. `start` sets it going again. */
  holdClock() {
    this.#banked = this.milliseconds;
    this.#started = null;
  }

  stop() {
    this.holdClock();
    this.running = false;
  }

  // What can happen

  /**
   * Makes the fold, or gives the reason why it is refused.
   * @param {Fold} fold
   */
  fold(fold) {
    const { after, refusal } = this.mat.fold(this.paper, fold);
    if (refusal) return refusal;
    this.events.push(this.mat.moveName(this.paper, fold));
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
    if (earliest) this.events.push(move);
    this.paper = this.mat.folded(this.standing);
    return earliest;
  }

  /** Whether a hint has already given the next fold from the paper as it lies. */
  get hasHintHere() {
    return this.#hintedPapers.has(this.paper);
  }

  /** Counts a hint. The first is about the whole puzzle, and each later one about the paper as it lies. */
  countHint() {
    this.events.push("hint");
    this.hints += 1;
    if (this.hints > 1) this.#hintedPapers.add(this.paper);
  }

  /**
   * Notes something that holds for the whole attempt from now on. An ending stays the last event.
   * @param {"untimed" | "known"} event
   */
  note(event) {
    if (this.events.includes(event)) return;
    const place = this.ending ? this.events.length - 1 : this.events.length;
    this.events.splice(place, 0, event);
  }

  /** @param {Ending} ending */
  end(ending) {
    if (this.ending) return;
    this.stop();
    this.ending = ending;
    this.events.push(ending);
  }

  /** Takes up a skipped attempt again, with the time that it had left. */
  comeBack() {
    this.ending = null;
    this.events.push("resumed");
  }

  /**
   * Replays a stored attempt as far as its events are legal, so that damage cannot make a match.
   * @param {{events: string[], milliseconds: number, begunOn: Day}} stored
   */
  restore({ events, milliseconds, begunOn }) {
    this.#banked = milliseconds;
    this.begunOn = begunOn;
    let moveCount = 0;
    for (const event of events) {
      if (isMove(event)) moveCount += 1;
      if (moveCount > DATA.mostMoves || !this.#replay(event)) break;
    }
  }

  /**
   * Makes an event happen again, and says whether it could.
   * @param {string} event
   */
  #replay(event) {
    if (event === "untimed" || event === "known") this.note(event);
    else if (event === "resumed" && this.ending === "skipped") this.comeBack();
    else if (this.ending) return false;
    else if (event === "hint") this.countHint();
    else if (event === "skipped" || event === "time" || event === "moves") this.end(event);
    else return this.#replayMove(event);
    return true;
  }

  /** @param {string} move */
  #replayMove(move) {
    if (move === "undo" || move === "restart") return this.unfold(move) !== undefined;
    const fold = parseMove(move);
    return fold !== null && !this.fold(fold);
  }
}
