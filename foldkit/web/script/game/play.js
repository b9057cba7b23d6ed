// One shape on the screen: what each action does to its attempt, and what the page then shows and says.

/** @import { Fold, Point } from "../data.js" */
/** @import { Try } from "../progress/round.js" */
/** @import { ENDINGS } from "../rules/attempt.js" */
/** @import { Advice } from "./coach.js" */
import { drawBoard, slideFlap, turnFlap } from "../board/board.js";
import { Grip } from "../board/grip.js";
import { DATA } from "../data.js";
import { announce, byId, enable, fill } from "../dom.js";
import { settle } from "../input/presses.js";
import { noteShown } from "../progress/player.js";
import { creaseOf, foldOver } from "../rules/mat.js";
import { counted } from "../words.js";
import { Aim, DIRECTION_BUTTONS } from "./aim.js";
import { hintFor, lessonFor } from "./coach.js";
import { drawEnding, focusEnding } from "./ending.js";
import { drawCover, drawHeadings, position } from "./headings.js";

export class Play {
  /** The side of the crease whose fold button is being looked at. @type {number | null} */
  #looking = null;
  /** @type {Grip | null} */
  #grip = null;
  /** It stands until the paper moves. @type {Advice | null} */
  #advice = null;

  /** @param {Try} attempt */
  constructor(attempt) {
    this.attempt = attempt;
    this.aim = new Aim(attempt);
    this.isLesson = attempt.round.menu.kind === "lessons";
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
      fill({ note: this.#advice?.text ?? this.#coverage(), "hint-label": this.attempt.hints ? "Next hint" : "Hint" });
    } else {
      drawCover(this.attempt);
    }
    this.#drawBoard();
  }

  #drawBoard() {
    const { mat, standing: folds, outline, running } = this.attempt;
    const grip = this.#grip;
    if (!running) return drawBoard({ mat, folds, outline });
    const scene = { mat, folds, outline, clue: this.#advice?.clue };
    if (grip) return drawBoard({ ...scene, held: grip, crease: grip.fold && creaseOf(grip.fold), preview: grip.fold });
    const crease = this.aim.valid ? this.aim.crease : null;
    const preview = crease && this.#looking !== null ? foldOver(crease, this.#looking) : null;
    drawBoard({ ...scene, crease, preview, guide: this.#advice?.guide });
  }

  #coverage() {
    const { mat, paper, outline } = this.attempt;
    return `The paper covers ${counted(mat.area(paper), "square")}; the outline covers ${mat.area(outline)}.`;
  }

  #tell(event = "") {
    this.draw();
    announce(`${event} ${this.aim.valid ? `The crease is on ${this.aim.name}.` : "No crease is left."}`.trim());
  }

  /** Says why nothing happened. @param {string} reason */
  explain(reason) {
    fill({ note: reason });
    announce(reason);
  }

  /** @param {Advice | null} advice */
  #advise(advice) {
    this.#advice = advice;
    if (advice?.guide) this.aim.crease = creaseOf(advice.guide);
  }

  // The clock

  resume() {
    this.attempt.begin();
    this.attempt.start();
    this.attempt.save();
    settle();
    if (this.isLesson) this.#advise(lessonFor(this.attempt));
    this.#tell(`${position(this.attempt)}. ${this.#advice?.text ?? this.#coverage()}`);
    DIRECTION_BUTTONS[this.aim.direction].focus({ preventScroll: true });
  }

  pause() {
    this.attempt.stop();
    this.attempt.save();
    this.#grip = null;
    settle();
    this.draw();
    announce("Paused. The clock is stopped and the mat is covered.");
    byId("resume").focus({ preventScroll: true });
  }

  /** @param {keyof typeof ENDINGS} ending */
  end(ending, event = "") {
    this.attempt.end(ending);
    this.attempt.conclude();
    this.#grip = null;
    settle();
    this.draw();
    announce(`${event} ${byId("outcome").textContent}.`.trim());
    focusEnding();
  }

  // Placing the crease

  /** @param {number} direction */
  turn(direction) {
    if (!this.aim.lines(direction).length) return this.explain("No crease in that direction has paper on both sides.");
    if (byId("directions").contains(document.activeElement))
      DIRECTION_BUTTONS[direction].focus({ preventScroll: true });
    this.aim.direction = direction;
    this.aim.centre();
    this.#tell();
  }

  /** @param {number} by */
  step(by) {
    if (!this.aim.lines().includes(this.aim.line + by)) return this.#tell("There is no paper beyond.");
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
    this.#drawBoard();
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
    if (!undone) return this.explain("The sheet is already flat.");
    this.aim.crease = creaseOf(undone);
    this.#moved(move === "undo" ? "Took back one fold." : "The sheet is flat again.");
    turnFlap(this.attempt.mat, [...this.attempt.standing, before[this.attempt.standing.length]], { back: true });
  }

  /** @param {Point} finger */
  pickUp(finger) {
    this.#grip = Grip.take(this.attempt.mat, this.attempt.paper, finger);
  }

  /** @param {Point} finger */
  drag(finger) {
    this.#grip?.move(finger);
    this.aim.label(this.#grip?.fold ? creaseOf(this.#grip.fold) : this.aim.crease);
    this.#drawBoard();
  }

  /** Makes the fold that the held flap has snapped to. Otherwise the flap falls back. */
  drop({ cancel = false } = {}) {
    const [grip, before] = [this.#grip, [...this.attempt.standing]];
    if (!grip) return;
    this.#grip = null;
    const folded = !cancel && grip.fold !== null && this.#fold(grip.fold);
    if (!folded) {
      this.aim.label();
      this.#drawBoard();
    }
    slideFlap(this.attempt.mat, before, grip, folded ? grip.rest : grip.from);
  }

  hint() {
    this.attempt.hints += 1;
    this.attempt.save();
    noteShown(this.attempt.puzzle);
    settle();
    const advice = hintFor(this.attempt);
    this.#advise(advice);
    this.draw();
    announce(this.attempt.hints === 1 ? `${advice.text} Ask again for the next fold.` : advice.text);
  }

  /** Whether the fold could be made. @param {Fold} fold */
  #fold(fold) {
    const { mat, paper } = this.attempt;
    const part = DATA.parts[fold[0]];
    const refusal = this.attempt.fold(fold);
    if (refusal) {
      this.explain(`Folding the ${part} part ${refusal}.`);
      return false;
    }
    this.aim.crease = creaseOf(fold);
    this.aim.centre();
    this.#moved(`Folded the ${part} part over ${mat.creaseName(paper, creaseOf(fold))}.`);
    return true;
  }

  /** @param {string} event */
  #moved(event) {
    this.#grip = null;
    this.#looking = null;
    if (this.attempt.matched) return this.end("matched", `${event} ${this.#coverage()}`);
    this.attempt.save();
    settle();
    this.#advise(this.isLesson ? lessonFor(this.attempt) : null);
    this.#tell(`${event} ${this.#advice?.text ?? this.#coverage()}`);
  }
}
