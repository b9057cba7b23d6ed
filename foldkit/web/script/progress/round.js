// A menu's round and the tries at its shapes, as the screens use them. All of it is worked out from the history when
// it is asked for, so every tab sees the same round.

/** @import { Menu, Puzzle } from "../data.js" */
/** @import { TryRecord } from "./history.js" */
import { DATA } from "../data.js";
import { Attempt } from "../rules/attempt.js";
import { Mat } from "../rules/mat.js";
import { bestFor } from "./bests.js";
import { dayFor, nextDayAfter } from "./calendar.js";
import { today } from "./days.js";
import { deal, firstOpenShape, roundsOf, unfinishedRound } from "./dealing.js";
import { freshId } from "./history.js";
import { ourEditions } from "./publication.js";
import { browserName, keepSetting, setting } from "./settings.js";
import { currentHistory, keep } from "./store.js";
import { earnsStar, knowsTheWay, latestPractice, outcomeOf, scoredTry, shortestMatch, solutionShown } from "./tries.js";

/**
 * Adds to the history that the player has seen a puzzle's solution.
 * @param {Puzzle} puzzle
 */
export function noteSolutionShown({ stored }) {
  keep([{ kind: "solution", id: `solution.${stored.id}`, at: currentHistory().nextStamp(), puzzle: stored.id }]);
}

/** An attempt at one shape of a round, which writes itself into the history. Only the first is scored. */
export class Try extends Attempt {
  /** The id of the record that this sitting writes. */
  #sitting = freshId();
  #dealId;
  /** @type {TryRecord | undefined} The record that this try was last read from or written to. */
  #record;

  /**
   * @param {Round} round
   * @param {number} index
   * @param {boolean} practice
   */
  constructor(round, index, practice) {
    const puzzle = round.shapes[index];
    super(round.mat, puzzle, round.menu.levels[puzzle.level]);
    this.round = round;
    this.index = index;
    this.practice = practice;
    /** The shape's number as the player sees it. */
    this.number = puzzle.number ?? index + 1;
    this.day = dayFor(puzzle);
    this.#dealId = round.dealId;
    this.#record = this.#latestRecord();
    if (practice) this.#takeUpPractice();
    else if (this.#record) this.restore(this.#record);
  }

  get #tries() {
    return this.round.triesAt(this.puzzle);
  }

  #latestRecord() {
    return this.practice ? latestPractice(this.#tries) : scoredTry(this.#tries);
  }

  /** A practice goes on from one that is half made. The first practice goes on from where time ran out. */
  #takeUpPractice() {
    const record = this.#record ?? scoredTry(this.#tries);
    if (!record) return;
    const { ending } = outcomeOf(record);
    const goesOn = this.#record ? !ending : ending === "time";
    if (!goesOn) return;
    const events = record.events.filter((event) => event !== "time" && event !== "untimed");
    this.restore({ ...record, events: ["untimed", ...events] });
  }

  /** The fewest folds in which any try has solved the puzzle, or 0. */
  get solvedIn() {
    const match = shortestMatch(this.#tries);
    return match ? outcomeOf(match).folds : 0;
  }

  get hasStar() {
    return this.#tries.some((record) => earnsStar(record, this.fewest));
  }

  /** Whether it was skipped and may go on. It may not once the player has practised it or seen its solution. */
  get mayComeBack() {
    if (this.practice || this.ending !== "skipped" || !this.#record) return false;
    if (this.#tries.some((record) => record.practice)) return false;
    const shown = solutionShown(currentHistory(), this.puzzle.stored.id);
    // An earlier release did not keep when it had shown a solution.
    return !shown || (!this.#record.old && shown.at < this.#record.at);
  }

  /** Whether another tab, or a file, has moved the shape on since this try looked. */
  get stale() {
    if (this.round.dealId !== this.#dealId) return true;
    const latest = this.#latestRecord();
    return latest?.id !== this.#record?.id || latest?.at !== this.#record?.at;
  }

  begin() {
    if (this.begun) return;
    this.begunOn = today();
    if (this.practice || this.round.menu.kind === "lessons" || setting("untimed")) this.note("untimed");
  }

  /** Writes the try into the history, unless that has moved on without it. */
  save() {
    if (this.begunOn === null || this.stale) return;
    const history = currentHistory();
    const { id: puzzle } = this.puzzle.stored;
    if (!this.hints && !this.known && knowsTheWay(history, puzzle)) this.note("known");
    this.#record = {
      kind: "try",
      id: this.#sitting,
      at: history.nextStamp(),
      edition: DATA.edition,
      browser: browserName(),
      puzzle,
      fewest: this.fewest,
      round: this.#dealId,
      day: this.day,
      nextDay: this.day === null ? undefined : nextDayAfter(this.day),
      practice: this.practice,
      begunOn: this.begunOn,
      playedOn: today(),
      events: [...this.events],
      milliseconds: this.milliseconds,
    };
    keep([this.#record]);
  }

  /** Saves a try that has just ended. */
  conclude() {
    this.save();
    keepSetting("welcomed", true);
    // A link has opened a puzzle that a round may deal yet, and the player now knows its way.
    if (this.matched && this.round.menu.kind === "link") noteSolutionShown(this.puzzle);
  }
}

/** @type {WeakMap<TryRecord, TryRecord>} Records that have been replayed, and what came of each. */
const replayed = new WeakMap();

export class Round {
  /** @param {Menu} menu */
  constructor(menu) {
    this.menu = menu;
    this.mat = new Mat(menu.header.sheet, menu.header.mat);
  }

  /** The record of the dealt round that the player is in. A set has none. */
  get #deal() {
    return this.menu.deal === null ? undefined : roundsOf(currentHistory(), this.menu).at(-1);
  }

  get dealId() {
    return this.#deal?.id ?? null;
  }

  /** The round's puzzles. A level has none until it has dealt. */
  get shapes() {
    const { kind, puzzles } = this.menu;
    if (kind !== "level") return puzzles;
    return this.#deal?.places.map((place) => puzzles[place]) ?? [];
  }

  /**
   * Gives the tries at one of the round's shapes, from the earliest to the latest. They are those of this dealt round,
   * or else of this publication, and on a daily page those of this date.
   * @param {Puzzle} puzzle
   */
  triesAt(puzzle) {
    const history = currentHistory();
    const editions = ourEditions(history);
    const { dealId } = this;
    const day = dayFor(puzzle);
    const tries = history.triesOf("puzzle", puzzle.stored.id).filter((record) => {
      if (record.round !== dealId) return false;
      if (dealId !== null) return true;
      const isOfThisDate = day === null || record.day === day;
      return editions.has(record.edition) && isOfThisDate;
    });
    return tries.map((record) => this.#asFarAsLegal(record, puzzle));
  }

  /**
   * Gives a record with only the events that can be replayed, so that damage cannot make a match.
   * @param {TryRecord} record
   * @param {Puzzle} puzzle
   */
  #asFarAsLegal(record, puzzle) {
    // An earlier release kept some matches as a count of folds, so they have no moves to replay.
    if (Number(record.old?.folds) >= puzzle.stored.min_folds) return record;
    let legal = replayed.get(record);
    if (!legal) {
      const attempt = new Attempt(this.mat, puzzle, this.menu.levels[puzzle.level]);
      attempt.restore(record);
      legal = { ...record, events: attempt.events };
      replayed.set(record, legal);
    }
    return legal;
  }

  /** The tries that are scored, one for each shape. */
  get attempts() {
    return this.shapes.map((_, index) => this.firstTry(index));
  }

  /** @param {number} index */
  firstTry(index) {
    return new Try(this, index, false);
  }

  /**
   * Gives another go at a shape, which is untimed and not scored.
   * @param {number} index
   */
  practice(index) {
    return new Try(this, index, true);
  }

  /** Gives the index of the first shape from this one on, and round to the start, that is still to be played. */
  nextFrom(start = 0) {
    const { shapes } = this;
    for (let step = 0; step < shapes.length; step++) {
      const index = (start + step) % shapes.length;
      const scored = scoredTry(this.triesAt(shapes[index]));
      if (!scored || !outcomeOf(scored).ending) return index;
    }
    return null;
  }

  /** The index of the shape at which a level would go on, in whichever round waits, or null if it would deal. */
  get goesOnAt() {
    const history = currentHistory();
    const waiting = unfinishedRound(history, this.menu);
    return waiting ? firstOpenShape(history, this.menu, waiting) : null;
  }

  /** Makes a level's unfinished round the current one, or deals a new one if none waits. */
  goOn() {
    const history = currentHistory();
    const waiting = unfinishedRound(history, this.menu);
    if (!waiting) this.dealAgain();
    else if (waiting.id !== this.dealId) keep([{ ...waiting, at: history.nextStamp() }]);
  }

  /** Deals a level's next round, or starts the lessons afresh. An unfinished round is given up. */
  dealAgain() {
    const history = currentHistory();
    const { kind, key, bestKey, puzzles } = this.menu;
    const places = kind === "level" ? deal(history, this.menu) : [...puzzles.keys()];
    const isFinished = this.nextFrom() === null;
    const replaces = isFinished ? null : this.dealId;
    keep([{ kind: "round", id: freshId(), at: history.nextStamp(), stock: key, terms: bestKey, places, replaces }]);
  }

  /** The player's best for this menu, or 0. */
  get best() {
    return bestFor(currentHistory(), this.menu);
  }
}
