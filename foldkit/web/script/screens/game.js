// The game's screen: it opens a shape, watches its clock, and passes buttons, keys and drags on to it.

/** @import { Arrival } from "../places.js" */
/** @import { Round } from "../progress/round.js" */
import { DATA } from "../data.js";
import { byId, onClicks, showScreen } from "../dom.js";
import { DIRECTION_BUTTONS, FOLD_BUTTONS } from "../game/aim.js";
import { bindEnding, focusEnding } from "../game/ending.js";
import { TIMED_SWITCH } from "../game/headings.js";
import { Play } from "../game/play.js";
import { showsSolution, stepSolution, stopSolution } from "../game/solution.js";
import { onKeys } from "../input/keys.js";
import { onBoard, onLookOrPress } from "../input/pointers.js";
import { surprise } from "../input/presses.js";
import { go, MENU, shapePlace } from "../places.js";
import { keepSetting } from "../progress/player.js";
import { say } from "../words.js";
import { helpIsOpen, openHelp, startLessons } from "./help.js";

const TICK = 250; // milliseconds
const SAVE_EVERY = 1000;

/** @type {Play | null} */
let play = null;
let savedAt = 0;

/** The attempt on the screen, if one is. */
export const attemptInPlay = () => play?.attempt;

/** @param {Round} round @param {number} index @param {Arrival} arrival */
export function showGame(round, index, { start, practice }) {
  play = new Play(practice ? round.practice(index) : round.firstTry(index));
  showScreen("game");
  if (!play.attempt.ending && (start || play.isLesson)) return play.resume();
  play.draw();
  if (play.attempt.ending) focusEnding();
  else byId("resume").focus({ preventScroll: true });
}

export function leaveGame() {
  stopSolution();
  if (play?.attempt.running) {
    play.attempt.stop();
    play.attempt.save();
  }
  play = null;
}

/** Whether the shape on the screen is as this tab left it. If another tab has played on, this one follows. */
function upToDate() {
  if (!play?.attempt.stale) return true;
  const { round, index } = play.attempt;
  go(round.shapes[index] ? shapePlace(round, index) : MENU, { replace: true });
  return false;
}

/** The shape, if it may be played on at this very moment. */
function running() {
  if (!upToDate() || !play?.attempt.running) return null;
  const overdue = play.attempt.overdue;
  if (!overdue) return play;
  play.end(overdue);
  surprise();
  return null;
}

function tick() {
  const shape = running();
  shape?.tick();
  if (!shape || performance.now() - savedAt < SAVE_EVERY) return;
  savedAt = performance.now();
  shape.attempt.save();
}

function resume() {
  if (upToDate() && play && !play.attempt.ending) play.resume();
}

function switchClock() {
  const untimed = !TIMED_SWITCH.checked;
  keepSetting("untimed", untimed);
  if (untimed && play?.attempt.begun) {
    play.attempt.untimed = true;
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
      look: (looking) => running()?.look(side, looking),
      press: () => running()?.foldSide(side),
      held: () => running()?.explain(say("only_a_look")),
    });
    for (const name of ["focus", "blur"]) button.addEventListener(name, () => running()?.drawBoard());
  }
}

function bindKeys() {
  const turns = DATA.normals.map((_, direction) => [direction + 1, () => running()?.turn(direction)]);
  onKeys({
    active: () => play !== null && !play.attempt.ending && !helpIsOpen(),
    arrow([dx, dy]) {
      const [a, b] = DATA.normals[play?.aim.direction ?? 0];
      running()?.step(a * dx + b * dy || dx + dy);
    },
    keys: {
      ...Object.fromEntries(turns),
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
    drag: (point) => running()?.drag(point),
    drop: () => running()?.drop(),
    cancel: () => running()?.drop({ cancel: true }),
  });
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  addEventListener("pagehide", pause);
  setInterval(tick, TICK);
}
