// One shape on the screen: what each action does to its attempt, and what the page then shows and says.

/** @import { Crease, Fold, Point } from "../data.js" */
/** @import { Try } from "../progress/round.js" */
/** @import { Ending } from "../rules/attempt.js" */
/** @import { Advice } from "./coach.js" */
import { drawBoard, slideFlap, turnFlap } from "../board/board.js";
import { Grip } from "../board/grip.js";
import { announce, byId, enable, fill } from "../dom.js";
import { settle } from "../input/presses.js";
import { noteShown } from "../progress/player.js";
import { creaseOf, foldOver } from "../rules/mat.js";
import { creaseName, say, sayForSide, sentences } from "../words.js";
import { Aim, DIRECTION_BUTTONS, FOLD_BUTTONS } from "./aim.js";
import { hintFor, lastCrease, lessonFor } from "./coach.js";
import { drawEnding, focusEnding } from "./ending.js";
import { drawClock, drawCover, drawHeadings, inAHurry, position } from "./headings.js";

export class Play {
  /** The side of the crease whose fold button has a pointer on it. @type {number | null} */
  #looking = null;
  /** @type {Grip | null} */
  #grip = null;
  /** It stands until the paper moves. @type {Advice | null} */
  #advice = null;
  /** The last crease that a hint has given away. It stands to the end. @type {Crease | null} */
  #clue = null;
  #wasHurried = false;

  /** @param {Try} attempt */
  constructor(attempt) {
    this.attempt = attempt;
    this.aim = new Aim(attempt);
    this.isLesson = attempt.round.menu.kind === "lessons";
    if (attempt.hints) this.#clue = lastCrease(attempt.puzzle.solution);
  }

  // Showing and saying

  draw() {
    const { ending, running, standing } = this.attempt;
    const state = running ? "playing" : "covered";
    Object.assign(byId("game").dataset, { state: ending ? "ended" : state, kind: this.attempt.round.menu.kind });
    byId("note").classList.toggle("advice", running && this.#advice !== null);
    drawHeadings(this.attempt);
    if (ending) {
      drawEnding(this.attempt);
    } else if (running) {
      this.aim.draw();
      for (const id of ["undo", "restart"]) enable(byId(id), standing.length > 0);
      fill({
        note: this.#advice?.text ?? this.#coverage(),
        "hint-label": say(this.attempt.hints ? "next_hint" : "hint"),
      });
    } else {
      drawCover(this.attempt);
    }
    this.drawBoard();
  }

  drawBoard() {
    const { mat, standing: folds, outline, running } = this.attempt;
    const grip = this.#grip;
    if (!running) return drawBoard({ mat, folds, outline });
    const scene = { mat, folds, outline, clue: this.#clue };
    if (grip) return drawBoard({ ...scene, held: grip, crease: grip.fold && creaseOf(grip.fold), preview: grip.fold });
    const crease = this.aim.valid ? this.aim.crease : null;
    const side = this.#looking ?? FOLD_BUTTONS.findIndex((button) => button.matches(":focus-visible"));
    const preview = crease && side >= 0 ? foldOver(crease, side) : null;
    drawBoard({ ...scene, crease, preview, guide: this.#advice?.way?.[0] });
  }

  #coverage() {
    const { mat, paper, outline } = this.attempt;
    return say("coverage", { count: mat.area(paper), outline: mat.area(outline) });
  }

  /** @param {...string} events */
  #tell(...events) {
    this.draw();
    announce(sentences(...events, this.aim.valid ? say("crease_at", { crease: this.aim.name }) : say("no_crease")));
  }

  /** Says why nothing happened. @param {string} reason */
  explain(reason) {
    fill({ note: reason });
    announce(reason);
  }

  /** @param {Advice | null} advice */
  #advise(advice) {
    this.#advice = advice;
    if (advice?.way) this.aim.crease = creaseOf(advice.way[0]);
  }

  // The clock

  resume() {
    this.attempt.begin();
    this.attempt.start();
    this.attempt.save();
    settle();
    if (this.isLesson) this.#advise(lessonFor(this.attempt));
    this.#tell(`${position(this.attempt)}.`, this.#advice?.text ?? this.#coverage());
    DIRECTION_BUTTONS[this.aim.direction].focus({ preventScroll: true });
  }

  tick() {
    const { limit, milliseconds } = this.attempt;
    drawClock(this.attempt);
    if (this.#wasHurried || !inAHurry(this.attempt)) return;
    this.#wasHurried = true;
    announce(say("seconds_left", { count: Math.ceil((limit - milliseconds) / 1000) }));
  }

  pause() {
    this.attempt.stop();
    this.attempt.save();
    this.#grip = null;
    settle();
    this.draw();
    announce(say("pause_told"));
    byId("resume").focus({ preventScroll: true });
  }

  /** @param {Ending} ending */
  end(ending, event = "") {
    this.attempt.end(ending);
    this.attempt.conclude();
    this.#grip = null;
    settle();
    this.draw();
    announce(sentences(event, `${byId("outcome").textContent}.`));
    focusEnding();
  }

  // Placing the crease

  /** @param {number} direction */
  turn(direction) {
    if (!this.aim.lines(direction).length) return this.explain(say("no_such_crease"));
    if (byId("directions").contains(document.activeElement))
      DIRECTION_BUTTONS[direction].focus({ preventScroll: true });
    this.aim.direction = direction;
    this.aim.centre();
    this.#tell();
  }

  /** @param {number} by */
  step(by) {
    if (!this.aim.lines().includes(this.aim.line + by)) return this.#tell(say("no_paper_beyond"));
    this.aim.line += by;
    this.#tell();
  }

  /** @param {Point} point */
  tap(point) {
    this.aim.placeAt(point);
    this.#tell();
  }

  /** @param {number} side @param {boolean} looking */
  look(side, looking) {
    if (!looking && this.#looking !== side) return;
    this.#looking = looking ? side : null;
    this.drawBoard();
  }

  // Moving the paper

  /** @param {number} side */
  foldSide(side) {
    if (this.#fold(foldOver(this.aim.crease, side))) turnFlap(this.attempt.mat, this.attempt.standing);
  }

  /** @param {"undo" | "restart"} move */
  unfold(move) {
    const before = [...this.attempt.standing];
    const undone = this.attempt.unfold(move);
    if (!undone) return this.explain(say("already_flat"));
    this.aim.crease = creaseOf(undone);
    this.#moved(say(move === "undo" ? "undone" : "restarted"));
    turnFlap(this.attempt.mat, [...this.attempt.standing, before[this.attempt.standing.length]], { back: true });
  }

  /** Whether the finger has the paper. It cannot take it from one that is making a fold. @param {Point} finger */
  pickUp(finger) {
    const grip = this.#grip?.fold ? null : Grip.take(this.attempt.mat, this.attempt.paper, finger);
    this.#grip = grip ?? this.#grip;
    return grip !== null;
  }

  /** @param {Point} finger */
  drag(finger) {
    this.#grip?.move(finger);
    this.aim.label(this.#grip?.fold ? creaseOf(this.#grip.fold) : this.aim.crease);
    this.drawBoard();
  }

  /** Makes the fold that the held flap has snapped to. Otherwise the flap falls back. */
  drop({ cancel = false } = {}) {
    const [grip, before] = [this.#grip, [...this.attempt.standing]];
    if (!grip) return;
    this.#grip = null;
    const folded = !cancel && grip.fold !== null && this.#fold(grip.fold);
    if (!folded) {
      this.aim.label();
      this.drawBoard();
    }
    slideFlap(this.attempt.mat, before, grip, folded ? grip.rest : grip.from);
  }

  hint() {
    this.attempt.hints += 1;
    this.attempt.save();
    noteShown(this.attempt.puzzle);
    settle();
    this.attempt.stop(); // the search is not the player's time
    const advice = hintFor(this.attempt);
    this.attempt.start();
    this.#clue = lastCrease(advice.way ?? this.attempt.puzzle.solution);
    this.#advise(advice);
    this.draw();
    announce(sentences(advice.text, this.attempt.hints === 1 && say("ask_again")));
  }

  /** Whether the fold could be made. @param {Fold} fold */
  #fold(fold) {
    const { mat, paper } = this.attempt;
    const part = sayForSide("part", fold);
    const refusal = this.attempt.fold(fold);
    if (refusal) {
      this.explain(say(`refused_${refusal}`, { part }));
      return false;
    }
    settle();
    this.aim.crease = creaseOf(fold);
    this.aim.centre();
    this.#moved(say("folded", { part, crease: creaseName(mat, paper, creaseOf(fold)) }));
    return true;
  }

  /** @param {string} event */
  #moved(event) {
    this.#grip = null;
    this.#looking = null;
    if (this.attempt.matched) return this.end("matched", sentences(event, this.#coverage()));
    this.attempt.save();
    this.#advise(this.isLesson ? lessonFor(this.attempt) : null);
    this.#tell(event, this.#advice?.text ?? this.#coverage());
  }
}
