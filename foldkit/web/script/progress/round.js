// A menu's round, as storage has it. Nothing is cached here, so every tab sees the same round.

/** @import { Day, Menu, Puzzle } from "../data.js" */
import { DATA } from "../data.js";
import { Attempt } from "../rules/attempt.js";
import { Mat } from "../rules/mat.js";
import { roundScore, whyNoBest } from "../rules/score.js";
import { today } from "./days.js";
import { deal } from "./dealing.js";
import { historyOf, keepSetting, noteSolved, offerBest, setting } from "./player.js";
import { keyOf, read, readText, update, wholeNumbers, writeText } from "./store.js";

/** An attempt at one shape of a round. Only the first counts for the score; later ones are practice. */
export class Try extends Attempt {
  #key;
  #lastSeen;

  /** @param {Round} round @param {number} index @param {Puzzle} puzzle @param {boolean} practice */
  constructor(round, index, puzzle, practice) {
    super(round.mat, puzzle, round.menu.levels[puzzle.level]);
    this.round = round;
    this.index = index;
    this.practice = practice;
    this.#key = keyOf("try", `${round.menu.saveKey}.${index}.${puzzle.stored.id}.${practice ? "practice" : "first"}`);
    this.#lastSeen = readText(this.#key);
    if (this.#lastSeen) this.restore(read(this.#key));
  }

  /** As the player sees it. */
  get number() {
    return (this.round.firstNumber ?? 1) + this.index;
  }

  /** Its date, on a daily page. @returns {Day | null} */
  get day() {
    return this.round.firstDay === null ? null : this.round.firstDay + this.index;
  }

  /** Whether another tab has moved on since this one looked. */
  get stale() {
    return readText(this.#key) !== this.#lastSeen || this.round.shapes[this.index] !== this.puzzle;
  }

  begin() {
    if (this.begun) return;
    this.begunOn = today();
    this.untimed = this.practice || this.round.menu.kind === "lessons" || setting("untimed");
    this.known = historyOf(this.puzzle).shown;
  }

  save() {
    if (this.stale) return;
    this.#lastSeen = JSON.stringify(this);
    writeText(this.#key, this.#lastSeen);
  }

  erase() {
    writeText(this.#key, null);
  }

  /** Saves an attempt that has just ended, with all that follows from it. */
  conclude() {
    this.save();
    keepSetting("welcomed", true);
    // Whoever begins the day's puzzle just before midnight may finish it just after.
    const inTime = this.day !== null && this.begunOn === this.day && today() <= this.day + 1;
    if (this.matched) noteSolved(this.puzzle, this.folds, inTime ? this.day : null);
    if (!this.practice) this.round.judge();
  }
}

export class Round {
  #key;

  /** @param {Menu} menu @param {number | null} firstNumber Sets number their puzzles on through the page. */
  constructor(menu, firstNumber = null) {
    this.menu = menu;
    this.mat = new Mat(menu.header.sheet, menu.header.mat);
    this.firstNumber = firstNumber;
    this.firstDay = DATA.daily === null || firstNumber === null ? null : DATA.daily + firstNumber - 1;
    this.#key = keyOf("round", menu.saveKey);
  }

  /** The puzzles that can be played now: none of a level until it is dealt, and no day that is still to come. */
  get shapes() {
    const { puzzles, deal: count } = this.menu;
    if (this.firstDay !== null) return puzzles.slice(0, Math.max(0, today() - this.firstDay + 1));
    if (count === null) return puzzles;
    const dealt = wholeNumbers(read(this.#key).dealt).map((place) => puzzles[place]);
    return dealt.length === count && dealt.every(Boolean) ? dealt : [];
  }

  /** The attempts that count. */
  get attempts() {
    return this.shapes.map((puzzle, index) => new Try(this, index, puzzle, false));
  }

  get isRecord() {
    return read(this.#key).record === true;
  }

  /** @param {number} index */
  firstTry(index) {
    return new Try(this, index, this.shapes[index], false);
  }

  /** @param {number} index */
  latestTry(index) {
    const practice = new Try(this, index, this.shapes[index], true);
    return practice.begun ? practice : this.firstTry(index);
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

  /** Another go at a shape, untimed. If time ran out, it goes on from the paper as it lay. @param {Try} earlier */
  practise(earlier) {
    const open = () => new Try(this, earlier.index, earlier.puzzle, true);
    open().erase();
    const practice = open();
    if (earlier.ending === "time") practice.restore({ ...earlier.toJSON(), untimed: true, ending: null });
    practice.begin();
    practice.save();
  }

  /** Clears the round, and deals a level's next one. */
  renew() {
    this.shapes.forEach((puzzle, index) => {
      for (const practice of [false, true]) new Try(this, index, puzzle, practice).erase();
    });
    const { puzzles, deal: count } = this.menu;
    const hand = count === null ? {} : deal(puzzles, count, wholeNumbers(read(this.#key).recent));
    update(this.#key, { ...hand, record: false });
  }

  /** A round that is finished, timed and unaided may be a best. */
  judge() {
    if (this.nextFrom() !== null) return;
    const attempts = this.attempts;
    if (!whyNoBest(attempts) && offerBest(this.menu, roundScore(attempts))) update(this.#key, { record: true });
  }
}
