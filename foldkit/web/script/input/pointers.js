// Fingers and mice: drags and taps on the mat, and looks at a fold button.

/** @import { Point } from "../data.js" */
import { pointOf } from "../board/board.js";

const TAP_PIXELS = 8; // a finger that moves less has tapped
const HOLD_TIME = 400; // milliseconds

/** When a press becomes a hold. A finger that stays down is looking, or resting; a mouse can hover, so its click
 * counts however slow it is. @param {PointerEvent} down */
const heldFrom = (down) => (down.pointerType === "mouse" ? Number.POSITIVE_INFINITY : down.timeStamp + HOLD_TIME);

/**
 * Any finger may drag, whatever others rest on the screen. `pickUp` says whether this one has taken the paper.
 * @param {HTMLElement} board
 * @param {{tap: (at: Point) => void, pickUp: (at: Point) => boolean, drag: (to: Point) => void,
 *   drop: () => void, cancel: () => void}} handlers
 */
export function onBoard(board, { tap, pickUp, drag, drop, cancel }) {
  /** By pointer. @type {Map<number, {down: PointerEvent, at: Point, held: number, moved: boolean}>} */
  const presses = new Map();
  /** @type {number | null} */
  let holder = null;
  board.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    presses.set(event.pointerId, { down: event, at: pointOf(event), held: heldFrom(event), moved: false });
    board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const travel = Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY);
    if (!press.moved && travel > TAP_PIXELS) {
      press.moved = true;
      if (pickUp(press.at)) holder = event.pointerId;
    }
    if (holder === event.pointerId) drag(pointOf(event));
  });
  /** @param {PointerEvent} event */
  function release(event) {
    const [press, isLifted] = [presses.get(event.pointerId), event.type === "pointerup"];
    presses.delete(event.pointerId);
    if (holder === event.pointerId) {
      holder = null;
      if (isLifted) drop();
      else cancel();
    } else if (isLifted && press && !press.moved && event.timeStamp <= press.held) {
      tap(press.at);
    }
  }
  board.addEventListener("pointerup", release);
  board.addEventListener("pointercancel", release);
}

/**
 * Hovering over the button, or holding a finger on it, is a look.
 * @param {HTMLElement} button
 * @param {{look: (looking: boolean) => void, press: () => void, held: () => void}} handlers
 */
export function onLookOrPress(button, { look, press, held }) {
  let holdsAt = Number.POSITIVE_INFINITY;
  button.addEventListener("pointerdown", (event) => {
    holdsAt = heldFrom(event);
  });
  button.addEventListener("click", (event) => {
    const byPointer = event.detail > 0;
    if (byPointer && event.timeStamp > holdsAt) held();
    else press();
    holdsAt = Number.POSITIVE_INFINITY;
  });
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const name of ["pointerenter", "pointermove"]) button.addEventListener(name, () => look(true));
  button.addEventListener("pointerleave", () => look(false));
}
