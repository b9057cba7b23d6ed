// A menu's round, as storage has it. Nothing is cached here, so every tab sees the same round.

/** @import { Day, Menu, Puzzle } from "../data.js" */
import { DATA } from "../data.js";
import { Attempt } from "../rules/attempt.js";
import { Mat } from "../rules/mat.js";
import { roundScore, whyNoBest } from "../rules/score.js";
import { isoDate, today } from "./days.js";
import { deal } from "./dealing.js";
import { bestUnder, keepSetting, noteShown, offerBest, setting, wasShown } from "./player.js";
import { PUBLICATION } from "./publication.js";
import { fieldsOf, keyOf, parsed, read, readText, update, wholeNumbers, writeText } from "./store.js";
import { noteDay, wasPlayed } from "./streaks.js";

/** Its date, on a daily page. @param {Puzzle} puzzle @returns {Day | null} */
export const dayFor = ({ number }) => (DATA.daily === null || !number ? null : DATA.daily + number - 1);

/** An attempt at one shape of a round. Only the first counts for the score; later ones are practice. */
export class Try extends Attempt {
  #key;
  #lastSeen;
  #record;

  /** @param {Round} round @param {number} index @param {Puzzle} puzzle @param {boolean} practice */
  constructor(round, index, puzzle, practice) {
    super(round.mat, puzzle, round.menu.levels[puzzle.level]);
    this.round = round;
    this.index = index;
    this.practice = practice;
    /** As the player sees it. */
    this.number = puzzle.number ?? index + 1;
    this.day = dayFor(puzzle);
    this.#key = round.keyFor(puzzle);
    this.#lastSeen = readText(this.#key);
    this.#record = parsed(this.#lastSeen);
    const first = fieldsOf(this.#record.first);
    if (!practice) this.restore(first);
    else if (this.#record.practice) this.restore(fieldsOf(this.#record.practice));
    else if (first.ending === "time") this.restore({ ...first, untimed: true, ending: null });
  }

  /** The fewest folds in which any try has solved the puzzle, or 0. */
  get solvedIn() {
    const { folds } = this.#record;
    return Number.isInteger(folds) && Number(folds) >= this.fewest ? Number(folds) : 0;
  }

  /** Whether another tab has moved on since this one looked. */
  get stale() {
    return readText(this.#key) !== this.#lastSeen || this.round.shapes[this.index] !== this.puzzle;
  }

  begin() {
    if (this.begun) return;
    this.begunOn = today();
    this.untimed = this.practice || this.round.menu.kind === "lessons" || setting("untimed");
  }

  /** A practice that has ended leaves only its count of folds, so that the next starts from a flat sheet. */
  save() {
    if (this.stale) return;
    const { practice, matched, folds, day } = this;
    if (!this.hints) this.known ||= wasShown(this.puzzle);
    if (practice) this.#record.practice = this.ending ? {} : this.toJSON();
    else this.#record.first = this.toJSON();
    if (matched) this.#record.folds = Math.min(folds, this.solvedIn || folds);
    this.#lastSeen = JSON.stringify(this.#record);
    writeText(this.#key, this.#lastSeen);
    if (day === null) return;
    // Whoever begins the day's puzzle just before midnight may finish it just after.
    const inTime = matched && Number(this.begunOn) <= day && today() <= day + 1;
    noteDay(day, { inTime, perfect: this.perfect && !practice });
  }

  /** Saves an attempt that has just ended, with all that follows from it. */
  conclude() {
    this.save();
    keepSetting("welcomed", true);
    if (this.matched && this.round.menu.kind === "link") noteShown(this.puzzle); // a round may deal it yet
    this.round.judge();
  }
}

export class Round {
  #key;

  /** @param {Menu} menu */
  constructor(menu) {
    this.menu = menu;
    this.mat = new Mat(menu.header.sheet, menu.header.mat);
    this.#key = keyOf("round", menu.key);
  }

  /** Where all tries at a puzzle are kept. One that a calendar repeats has a place for each day. So has one that was
   * tried before the author moved it to today: it must be new again, or the streak could not go on.
   * @param {Puzzle} puzzle */
  keyFor(puzzle) {
    const [{ kind, key }, { id }, day] = [this.menu, puzzle.stored, dayFor(puzzle)];
    if (kind === "level" || kind === "lessons") return keyOf("shape", key, id);
    const usual = keyOf("shape", PUBLICATION, id);
    if (day === null) return usual;
    const dated = `${usual}.${isoDate(day)}`;
    const hasMoved = day >= today() && !wasPlayed(day) && readText(usual) !== null;
    return puzzle.repeat || hasMoved || readText(dated) !== null ? dated : usual;
  }

  /** A level has none until it is dealt. */
  get shapes() {
    const { puzzles, deal: count } = this.menu;
    if (count === null) return puzzles;
    const dealt = wholeNumbers(read(this.#key).dealt).map((place) => puzzles[place]);
    return dealt.length === count && dealt.every(Boolean) ? dealt : [];
  }

  /** The attempts that count. */
  get attempts() {
    return this.shapes.map((puzzle, index) => new Try(this, index, puzzle, false));
  }

  /** @param {number} index */
  firstTry(index) {
    return new Try(this, index, this.shapes[index], false);
  }

  /** Another go at a shape, untimed. It goes on from a practice that is half made, or from where time ran out.
   * @param {number} index */
  practice(index) {
    return new Try(this, index, this.shapes[index], true);
  }

  /** The first shape from this one on, and round to the start, that is still to be played; or null. */
  nextFrom(start = 0) {
    const shapes = this.shapes;
    for (let step = 0; step < shapes.length; step++) {
      const index = (start + step) % shapes.length;
      if (!new Try(this, index, shapes[index], false).ending) return index;
    }
    return null;
  }

  /** Deals a level's next round, or clears the lessons. A set's first tries are never cleared. */
  renew() {
    const { puzzles, deal: count } = this.menu;
    const before = this.shapes;
    if (count !== null) update(this.#key, deal(puzzles, count, wholeNumbers(read(this.#key).recent)));
    for (const puzzle of [...before, ...this.shapes]) writeText(this.keyFor(puzzle), null);
  }

  /** A round that is finished, timed and unaided may be a best. Gives the best, or 0. */
  judge() {
    if (!this.menu.bestKey) return 0;
    const key = keyOf("best", this.menu.bestKey);
    const attempts = this.nextFrom() === null ? this.attempts : [];
    if (attempts.length && !whyNoBest(attempts)) offerBest(key, roundScore(attempts));
    return bestUnder(key);
  }
}
