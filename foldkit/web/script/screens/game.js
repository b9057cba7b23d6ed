// The game's screen: it opens a shape, watches its clock, and passes buttons, keys and drags on to it.

/** @import { Point } from "../data.js" */
/** @import { Arrival } from "../places.js" */
/** @import { Round } from "../progress/round.js" */
import { DATA } from "../data.js";
import { byId, focus, onClicks, showScreen } from "../dom.js";
import { DIRECTION_BUTTONS, FOLD_BUTTONS } from "../game/aim.js";
import { bindEnding, focusEnding } from "../game/ending.js";
import { TIMED_SWITCH } from "../game/headings.js";
import { Play } from "../game/play.js";
import { showsSolution, stepSolution, stopSolution } from "../game/solution.js";
import { onKeys } from "../input/keys.js";
import { onBoard, onLookOrPress } from "../input/pointers.js";
import { ignoreNextPress } from "../input/presses.js";
import { go, MENU, shapePlace } from "../places.js";
import { keepSetting } from "../progress/settings.js";
import { helpIsOpen, openHelp, startLessons } from "./help.js";

const TICK_MILLISECONDS = 250;
const SAVE_MILLISECONDS = 1000;

/** @type {Play | null} */
let play = null;
let savedAt = 0;

/** Gives the attempt on the screen, if there is one. */
export const attemptInPlay = () => play?.attempt;

/**
 * @param {Round} round
 * @param {number} index
 * @param {Arrival} arrival
 */
export function showGame(round, index, { start, practice, comeBack }) {
  const attempt = practice ? round.practice(index) : round.firstTry(index);
  if (comeBack && attempt.mayComeBack) attempt.comeBack();
  play = new Play(attempt);
  showScreen("game");
  if (attempt.ending) {
    play.draw();
    focusEnding();
  } else if (start || play.isLesson) {
    play.resume();
  } else {
    play.draw();
    focus(byId("resume"));
  }
}

export function leaveGame() {
  stopSolution();
  play?.leave();
  play = null;
}

/** Shows the shape afresh if another tab has played on, and says whether one has. */
function followOtherTab() {
  if (!play?.attempt.stale) return false;
  const { round, index } = play.attempt;
  const place = round.shapes[index] ? shapePlace(round, index) : MENU;
  go(place, { replace: true });
  return true;
}

/** Shows what another tab has done, to this shape or to the switch for the clock. */
export function refreshGame() {
  if (followOtherTab() || !play) return;
  const isCovered = !play.attempt.running && !play.attempt.ending;
  if (isCovered) play.draw();
}

/** Gives the shape if it may be played on at this very moment. Every action asks this first. */
function running() {
  if (followOtherTab() || !play?.attempt.running) return null;
  const { overdue } = play.attempt;
  if (!overdue) return play;
  play.end(overdue);
  ignoreNextPress();
  return null;
}

function tick() {
  const shape = running();
  if (!shape) return;
  shape.tick();
  if (performance.now() - savedAt >= SAVE_MILLISECONDS) {
    savedAt = performance.now();
    shape.attempt.save();
  }
}

function resume() {
  if (followOtherTab() || !play || play.attempt.ending) return;
  play.resume();
}

function switchClock() {
  const untimed = !TIMED_SWITCH.checked;
  keepSetting("untimed", untimed);
  if (followOtherTab()) return;
  if (untimed && play?.attempt.begun) {
    play.attempt.note("untimed");
    play.attempt.save();
  }
  play?.draw();
}

const pause = () => running()?.pause();
const undo = () => running()?.unfold("undo");
const hint = () => running()?.hint();

function help() {
  pause();
  openHelp();
}

function bindButtons() {
  onClicks({
    back: () => running()?.step(-1),
    forth: () => running()?.step(1),
    restart: () => running()?.unfold("restart"),
    skip: () => running()?.end("skipped"),
    "game-menu": () => go(MENU),
    "game-help": help,
    "cover-learn": startLessons,
    undo,
    hint,
    pause,
    resume,
  });
  TIMED_SWITCH.addEventListener("change", switchClock);
  for (const [direction, button] of DIRECTION_BUTTONS.entries()) {
    button.addEventListener("click", () => running()?.turn(direction));
  }
  for (const [side, button] of FOLD_BUTTONS.entries()) {
    onLookOrPress(button, {
      look: (isLooking) => running()?.look(side, isLooking),
      press: () => running()?.foldSide(side),
      held: () => running()?.explainLook(side),
    });
    button.addEventListener("focus", () => running()?.focusSide(side));
    button.addEventListener("blur", () => running()?.drawBoard());
  }
}

/**
 * Moves the crease the way that an arrow key points. An arrow along the crease moves it too, so that none is dead.
 * @param {Point} arrow
 */
function moveCrease([dx, dy]) {
  const shape = running();
  if (!shape) return;
  const [a, b] = DATA.normals[shape.aim.direction];
  const across = a * dx + b * dy;
  shape.step(across || dx + dy);
}

function bindKeys() {
  onKeys({
    active: () => play !== null && !play.attempt.ending && !helpIsOpen(),
    arrow: moveCrease,
    keys: {
      1: () => running()?.turn(0),
      2: () => running()?.turn(1),
      3: () => running()?.turn(2),
      4: () => running()?.turn(3),
      z: undo,
      h: hint,
      p: () => (play?.attempt.running ? pause() : resume()),
      "?": help,
      escape: () => running()?.drop({ cancel: true }),
    },
  });
  onKeys({
    active: () => showsSolution() && !helpIsOpen(),
    arrow: ([dx, dy]) => play && stepSolution(play.attempt, dx + dy),
    keys: {},
  });
}

export function bindGame() {
  bindButtons();
  bindKeys();
  bindEnding(() => /** @type {Play} */ (play).attempt);
  onBoard(byId("board"), {
    tap: (point) => running()?.tap(point),
    pickUp: (point) => running()?.pickUp(point) ?? false,
    drag: (point, isFarEnough) => running()?.drag(point, isFarEnough),
    drop: () => running()?.drop(),
    cancel: () => running()?.drop({ cancel: true }),
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) pause();
  });
  addEventListener("pagehide", pause);
  setInterval(tick, TICK_MILLISECONDS);
}
