// One shape on the screen: what each action does to its attempt, and what the page then shows and says.

/** @import { Crease, Fold, Point } from "../data.js" */
/** @import { Try } from "../progress/round.js" */
/** @import { Ending } from "../rules/attempt.js" */
/** @import { Way } from "../rules/ways.js" */
/** @import { Advice } from "./coach.js" */
import { drawBoard, slideFlap, turnFlap } from "../board/board.js";
import { Grip } from "../board/grip.js";
import { announce, byId, enable, fill, focus } from "../dom.js";
import { ignoreSecondTap } from "../input/presses.js";
import { creaseOf, foldOver } from "../rules/mat.js";
import { creaseName, say, sayForPart, sentences } from "../words.js";
import { Aim, DIRECTION_BUTTONS, FOLD_BUTTONS } from "./aim.js";
import { findWay, firstHint, lastCrease, laterHint, lessonAdvice } from "./coach.js";
import { drawEnding, focusEnding } from "./ending.js";
import { drawClock, drawCover, drawHeadings, inAHurry, position } from "./headings.js";

export class Play {
  /** @type {number | null} The side of the crease whose fold button has a pointer on it. */
  #hoveredSide = null;
  /** @type {Grip | null} */
  #grip = null;
  /** @type {Advice | null} Advice is shown until the paper moves. */
  #advice = null;
  /** @type {Crease | null} The last crease of the solution, once a hint has given it away. */
  #clue = null;
  /** @type {(() => void) | null} This is set while a hint is being searched for. */
  #callOffSearch = null;
  #hasWarnedOfTime = false;

  /** @param {Try} attempt */
  constructor(attempt) {
    this.attempt = attempt;
    this.aim = new Aim(attempt);
    this.isLesson = attempt.round.menu.kind === "lessons";
    if (attempt.hints) this.#clue = lastCrease(attempt.puzzle.solution);
  }

  // Showing and saying

  draw() {
    const { attempt } = this;
    const game = byId("game");
    game.dataset.kind = attempt.round.menu.kind;
    byId("note").classList.toggle("advice", attempt.running && this.#advice !== null);
    drawHeadings(attempt);
    if (attempt.ending) {
      game.dataset.state = "ended";
      drawEnding(attempt);
    } else if (attempt.running) {
      game.dataset.state = "playing";
      this.#drawControls();
    } else {
      game.dataset.state = "covered";
      drawCover(attempt);
    }
    this.drawBoard();
  }

  #drawControls() {
    const isFolded = this.attempt.standing.length > 0;
    this.aim.draw();
    enable(byId("undo"), isFolded);
    enable(byId("restart"), isFolded);
    fill({ note: this.#note(), "hint-label": this.attempt.hints ? say("next_hint") : say("hint") });
  }

  drawBoard() {
    const { mat, standing, outline, running } = this.attempt;
    const scene = { mat, folds: standing, outline };
    const clue = this.#clue;
    if (!running) {
      // A skipped shape hides its outline, as a paused one does, or the player could study it off the clock.
      drawBoard(this.attempt.mayComeBack ? { ...scene, outline: "" } : scene);
    } else if (this.#grip) {
      const { fold } = this.#grip;
      drawBoard({ ...scene, clue, held: this.#grip, crease: fold && creaseOf(fold), preview: fold });
    } else {
      const crease = this.aim.valid ? this.aim.crease : null;
      drawBoard({ ...scene, clue, crease, preview: this.#previewedFold(), guide: this.#advice?.way?.[0] });
    }
  }

  /** Gives the fold whose button has a pointer or the keyboard's focus on it. */
  #previewedFold() {
    const focusedSide = FOLD_BUTTONS.findIndex((button) => button.matches(":focus-visible"));
    const side = this.#hoveredSide ?? focusedSide;
    return this.aim.valid && side >= 0 ? foldOver(this.aim.crease, side) : null;
  }

  /** Compares the paper's area with the outline's. */
  #coverage() {
    const { mat, paper, outline } = this.attempt;
    return say("coverage", { count: mat.area(paper), outline: mat.area(outline) });
  }

  /** Gives the words under the mat. */
  #note() {
    if (this.#callOffSearch) return say("searching");
    return this.#advice?.text ?? this.#coverage();
  }

  /**
   * Draws the shape, and tells a screen reader what has happened and where the crease is now.
   * @param {...string} news
   */
  #drawAndAnnounce(...news) {
    this.draw();
    const crease = this.aim.valid ? say("crease_at", { crease: this.aim.name }) : say("no_crease");
    announce(sentences(...news, crease));
  }

  /**
   * Says why nothing happened.
   * @param {string} reason
   */
  explain(reason) {
    fill({ note: reason });
    announce(reason);
  }

  /**
   * Explains why a finger that rested on a fold button has made no fold.
   * @param {number} side
   */
  explainLook(side) {
    const fold = foldOver(this.aim.crease, side);
    const { refusal } = this.attempt.mat.fold(this.attempt.paper, fold);
    this.explain(refusal ? say(`refused_${refusal}`, { part: sayForPart("part", fold) }) : say("only_a_look"));
  }

  // The clock

  resume() {
    this.attempt.begin();
    this.attempt.start();
    this.attempt.save();
    ignoreSecondTap();
    this.#adviseAfresh({ recall: true });
    this.#drawAndAnnounce(`${position(this.attempt)}.`, this.#note());
    focus(DIRECTION_BUTTONS[this.aim.direction]);
  }

  tick() {
    drawClock(this.attempt);
    if (this.#hasWarnedOfTime || !inAHurry(this.attempt)) return;
    this.#hasWarnedOfTime = true;
    const millisecondsLeft = this.attempt.limit - this.attempt.milliseconds;
    announce(say("seconds_left", { count: Math.ceil(millisecondsLeft / 1000) }));
  }

  /** Stops the clock and saves the try, as the player goes elsewhere. */
  leave() {
    this.#stopSearch();
    this.#grip = null;
    if (!this.attempt.running) return;
    this.attempt.stop();
    this.attempt.save();
  }

  pause() {
    this.leave();
    ignoreSecondTap();
    this.draw();
    announce(say("pause_told"));
    focus(byId("resume"));
  }

  /**
   * @param {Ending} ending
   * @param {string} news What a screen reader is told first.
   */
  end(ending, news = "") {
    this.#stopSearch();
    this.attempt.end(ending);
    this.attempt.conclude();
    this.#grip = null;
    ignoreSecondTap();
    this.draw();
    announce(sentences(news, `${byId("outcome").textContent}.`));
    focusEnding();
  }

  // Placing the crease

  /** @param {number} direction */
  turn(direction) {
    if (!this.aim.lines(direction).length) {
      this.explain(say("no_such_crease"));
      return;
    }
    if (byId("directions").contains(document.activeElement)) focus(DIRECTION_BUTTONS[direction]);
    this.aim.direction = direction;
    this.aim.centre();
    this.#drawAndAnnounce();
  }

  /** @param {number} lines How far to move the crease: 1 or -1. */
  step(lines) {
    const wanted = this.aim.line + lines;
    if (this.aim.lines().includes(wanted)) {
      this.aim.line = wanted;
      this.#drawAndAnnounce();
    } else {
      this.#drawAndAnnounce(say("no_paper_beyond"));
    }
  }

  /** @param {Point} point */
  tap(point) {
    this.aim.placeAt(point);
    this.#drawAndAnnounce();
  }

  /**
   * Starts or ends the preview of one side's fold.
   * @param {number} side
   * @param {boolean} isLooking
   */
  look(side, isLooking) {
    if (!isLooking && this.#hoveredSide !== side) return;
    // Enter presses the focused button, so the focus follows the pointer, and the preview shows what Enter will do.
    if (isLooking && document.activeElement === FOLD_BUTTONS[1 - side]) focus(FOLD_BUTTONS[side]);
    this.#hoveredSide = isLooking ? side : null;
    this.drawBoard();
  }

  /**
   * Previews the fold whose button has taken the focus, wherever the pointer rests.
   * @param {number} side
   */
  focusSide(side) {
    if (this.#hoveredSide !== side) this.#hoveredSide = null;
    this.drawBoard();
  }

  // Moving the paper

  /** @param {number} side */
  foldSide(side) {
    const hasFolded = this.#fold(foldOver(this.aim.crease, side));
    if (hasFolded) turnFlap(this.attempt.mat, this.attempt.standing);
  }

  /** @param {"undo" | "restart"} move */
  unfold(move) {
    const undone = this.attempt.unfold(move);
    if (!undone) {
      this.explain(say("already_flat"));
      return;
    }
    this.aim.crease = creaseOf(undone);
    this.#afterMove(move === "undo" ? say("undone") : say("restarted"));
    turnFlap(this.attempt.mat, [...this.attempt.standing, undone], { back: true });
  }

  /**
   * Says whether a finger has taken the paper. It cannot take it from another finger that is making a fold.
   * @param {Point} finger
   */
  pickUp(finger) {
    if (this.#grip?.fold) return false;
    const grip = Grip.take(this.attempt.mat, this.attempt.paper, finger);
    if (grip) this.#grip = grip;
    return grip !== null;
  }

  /**
   * @param {Point} finger
   * @param {boolean} isFarEnough Whether the finger has gone far enough on the screen to mean a fold.
   */
  drag(finger, isFarEnough) {
    this.#grip?.move(finger, isFarEnough);
    const fold = this.#grip?.fold;
    this.aim.label(fold ? creaseOf(fold) : this.aim.crease);
    this.drawBoard();
  }

  /** Makes the fold that the held flap has snapped to. If there is none, or with `cancel`, the flap falls back. */
  drop({ cancel = false } = {}) {
    const grip = this.#grip;
    if (!grip) return;
    this.#grip = null;
    const foldsBefore = [...this.attempt.standing];
    const fold = cancel ? null : grip.fold;
    const hasFolded = fold ? this.#fold(fold) : false;
    if (!hasFolded) {
      this.aim.label();
      this.drawBoard();
    }
    slideFlap(this.attempt.mat, foldsBefore, grip, hasFolded ? grip.rest : grip.from);
  }

  // Hints

  /** Gives a hint. Asking again for one that the player has had costs nothing. */
  hint() {
    if (this.#callOffSearch) return;
    ignoreSecondTap();
    if (this.attempt.hints === 0) {
      this.#countHint();
      this.#showAdvice(firstHint(this.attempt), say("ask_again"));
      return;
    }
    this.#search((way) => {
      if (!this.attempt.hasHintHere) this.#countHint();
      this.#showAdvice(laterHint(this.attempt, way));
    });
  }

  #countHint() {
    this.attempt.countHint();
    this.attempt.save();
    this.#clue = lastCrease(this.attempt.puzzle.solution);
  }

  /** Shows a lesson's advice for the paper as it lies, or with `recall` a hint that the player has had for it. */
  #adviseAfresh({ recall = false } = {}) {
    const { attempt } = this;
    if (this.isLesson) this.#search((way) => this.#showAdvice(lessonAdvice(attempt, way)));
    else if (recall && attempt.hasHintHere) this.#search((way) => this.#showAdvice(laterHint(attempt, way)));
    else if (recall && attempt.hints) this.#showAdvice(firstHint(attempt));
  }

  /**
   * @param {Advice} advice
   * @param {string} more What only a screen reader is told.
   */
  #showAdvice(advice, more = "") {
    this.#advice = advice;
    if (advice.way) this.aim.crease = creaseOf(advice.way[0]);
    if (advice.way && !this.isLesson) this.#clue = lastCrease(advice.way);
    this.draw();
    announce(sentences(advice.text, more));
  }

  /**
   * Searches for a way on. The clock waits meanwhile, and a move or a pause calls the search off.
   * @param {(way: Way) => void} answer
   */
  #search(answer) {
    let hasAnswered = false;
    this.attempt.holdClock();
    const callOff = findWay(this.attempt, (way) => {
      hasAnswered = true;
      this.#stopSearch();
      answer(way);
    });
    if (hasAnswered) return;
    this.#callOffSearch = callOff;
    byId("hint").setAttribute("aria-busy", "true");
    fill({ note: this.#note() });
  }

  #stopSearch() {
    this.#callOffSearch?.();
    this.#callOffSearch = null;
    byId("hint").removeAttribute("aria-busy");
    if (this.attempt.running) this.attempt.start();
  }

  /**
   * Makes a fold or explains why not, and says whether it was made.
   * @param {Fold} fold
   */
  #fold(fold) {
    const { mat, paper } = this.attempt;
    const part = sayForPart("part", fold);
    const refusal = this.attempt.fold(fold);
    if (refusal) {
      this.explain(say(`refused_${refusal}`, { part }));
      return false;
    }
    ignoreSecondTap();
    this.aim.crease = creaseOf(fold);
    this.aim.centre();
    this.#afterMove(say("folded", { part, crease: creaseName(mat, paper, creaseOf(fold)) }));
    return true;
  }

  /** @param {string} news What the move did. */
  #afterMove(news) {
    this.#grip = null;
    this.#hoveredSide = null;
    this.#advice = null;
    this.#stopSearch();
    if (this.attempt.matched) {
      this.end("matched", sentences(news, this.#coverage()));
      return;
    }
    this.attempt.save();
    this.#adviseAfresh();
    this.#drawAndAnnounce(news, this.#note());
  }
}
