// Fingers and mice: drags and taps on the mat, and previews on a fold button.

/** @import { Point } from "../data.js" */
import { pointOf } from "../board/view.js";

const TAP_PIXELS = 8; // A finger that moves less than this has tapped.
const HOLD_MILLISECONDS = 400;
const NEVER = Number.POSITIVE_INFINITY;

/**
 * A pointer that is down on the mat.
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {Point} at Where on the mat it came down.
 * @property {boolean} hasMoved
 */

/**
 * Gives the time at which a press becomes a hold. A finger that stays down is looking, or resting. A mouse can
 * hover to look, so its click counts however slow it is.
 * @param {PointerEvent} down
 */
function holdTime(down) {
  return down.pointerType === "mouse" ? NEVER : down.timeStamp + HOLD_MILLISECONDS;
}

/**
 * Follows taps and drags on the board. Any finger may drag, whatever others rest on the screen.
 * @param {HTMLElement} board
 * @param {object} handlers
 * @param {(at: Point) => void} handlers.tap
 * @param {(at: Point) => boolean} handlers.pickUp Says whether this finger has taken the paper.
 * @param {(to: Point) => void} handlers.drag
 * @param {() => void} handlers.drop
 * @param {() => void} handlers.cancel
 */
export function onBoard(board, { tap, pickUp, drag, drop, cancel }) {
  /** @type {Map<number, Press>} */
  const presses = new Map();
  /**
   * The pointer that holds the paper.
   * @type {number | null}
   */
  let holder = null;

  /** @param {PointerEvent} event */
  function begin(event) {
    if (event.button !== 0) return;
    presses.set(event.pointerId, { down: event, at: pointOf(event), hasMoved: false });
    board.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const travel = Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY);
    if (!press.hasMoved && travel > TAP_PIXELS) {
      press.hasMoved = true;
      if (pickUp(press.at)) holder = event.pointerId;
    }
    if (holder === event.pointerId) drag(pointOf(event));
  }

  /** @param {PointerEvent} event */
  function end(event) {
    const press = presses.get(event.pointerId);
    const wasLifted = event.type === "pointerup";
    presses.delete(event.pointerId);
    if (holder === event.pointerId) {
      holder = null;
      if (wasLifted) drop();
      else cancel();
    } else if (wasLifted && press && !press.hasMoved && event.timeStamp <= holdTime(press.down)) {
      tap(press.at);
    }
  }

  board.addEventListener("pointerdown", begin);
  board.addEventListener("pointermove", move);
  board.addEventListener("pointerup", end);
  board.addEventListener("pointercancel", end);
}

/**
 * Follows a fold button. Hovering over it, or holding a finger on it, is a look and makes no fold.
 * @param {HTMLElement} button
 * @param {object} handlers
 * @param {(isLooking: boolean) => void} handlers.look
 * @param {() => void} handlers.press
 * @param {() => void} handlers.held A finger has lifted after a look.
 */
export function onLookOrPress(button, { look, press, held }) {
  let holdsAt = NEVER;
  button.addEventListener("pointerdown", (event) => {
    holdsAt = holdTime(event);
  });
  button.addEventListener("click", (event) => {
    const isByPointer = event.detail > 0;
    if (isByPointer && event.timeStamp > holdsAt) held();
    else press();
    holdsAt = NEVER;
  });
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("pointerenter", () => look(true));
  button.addEventListener("pointermove", () => look(true));
  button.addEventListener("pointerleave", () => look(false));
}
