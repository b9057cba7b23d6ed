// Fingers and mice: drags and taps on the mat, and looks at a fold button.

/** @import { Point } from "../data.js" */
import { pointOf } from "../board/board.js";

const TAP_PIXELS = 8; // a finger that moves less has tapped
const HOLD_TIME = 400; // milliseconds; a longer press is a look

/**
 * @param {HTMLElement} board
 * @param {{tap: (at: Point) => void, pickUp: (at: Point) => void, drag: (to: Point) => void,
 *   drop: () => void, cancel: () => void}} handlers
 */
export function onBoard(board, { tap, pickUp, drag, drop, cancel }) {
  /** @type {{down: PointerEvent, dragging: boolean} | null} */
  let press = null;
  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    press = { down: event, dragging: false };
    board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointermove", (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const travel = Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY);
    if (!press.dragging && travel > TAP_PIXELS) {
      press.dragging = true;
      pickUp(pointOf(press.down));
    }
    if (press.dragging) drag(pointOf(event));
  });
  /** @param {PointerEvent} event */
  function release(event) {
    if (press?.down.pointerId !== event.pointerId) return;
    if (event.type === "pointercancel") cancel();
    else if (press.dragging) drop();
    else tap(pointOf(event));
    press = null;
  }
  board.addEventListener("pointerup", release);
  board.addEventListener("pointercancel", release);
}

/**
 * Hovering, focusing or holding the button is a look. Only a short press is a press.
 * @param {HTMLElement} button
 * @param {{look: (looking: boolean) => void, press: () => void, held: () => void}} handlers
 */
export function onLookOrPress(button, { look, press, held }) {
  let pressedAt = 0;
  button.addEventListener("pointerdown", (event) => {
    pressedAt = event.timeStamp;
  });
  button.addEventListener("click", (event) => {
    const byPointer = event.detail > 0;
    if (byPointer && event.timeStamp - pressedAt > HOLD_TIME) held();
    else press();
  });
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const name of ["pointerenter", "pointermove"]) button.addEventListener(name, () => look(true));
  for (const name of ["pointerleave", "blur"]) button.addEventListener(name, () => look(false));
  button.addEventListener("focus", () => look(button.matches(":focus-visible, :active")));
}
