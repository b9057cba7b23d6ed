// Fingers and mice: drags and taps on the mat, and previews on a fold button.

/** @import { Point } from "../data.js" */
import { holdView, releaseView, ScreenFrame } from "../board/view.js";

// These distances are on the screen, so they hold whatever the size of the mat's squares.
const PICK_UP_PIXELS = 8; // The flap follows a finger that has moved this far.
const DRAG_PIXELS = 24; // A finger must end this far from its start to fold. One that never gets so far has tapped.
const HOLD_MILLISECONDS = 400;
const NEVER = Number.POSITIVE_INFINITY;

/**
 * A pointer that is down on the mat.
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {ScreenFrame} frame
 * @property {number} farthest How far it has been from where it came down, in pixels.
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
 * @param {(to: Point, isFarEnough: boolean) => void} handlers.drag
 * @param {() => void} handlers.drop
 * @param {() => void} handlers.cancel
 */
export function onBoard(board, { tap, pickUp, drag, drop, cancel }) {
  /** @type {Map<number, Press>} */
  const presses = new Map();
  /** @type {number | null} The pointer that holds the paper. */
  let holder = null;

  /** @param {PointerEvent} event */
  function begin(event) {
    if (event.button !== 0) return;
    if (!presses.size) holdView();
    presses.set(event.pointerId, { down: event, frame: new ScreenFrame(), farthest: 0 });
    board.setPointerCapture(event.pointerId);
  }

  /**
   * Stops following a pointer. If it holds the paper, the flap falls back.
   * @param {number} pointerId
   */
  function forget(pointerId) {
    if (!presses.delete(pointerId)) return;
    if (holder === pointerId) {
      holder = null;
      cancel();
    }
    if (!presses.size) releaseView();
  }

  /** Calls off every gesture whose frame has changed, since its next point would mean something else. */
  function forgetMoved() {
    for (const [pointerId, press] of presses) {
      if (press.frame.hasChanged) forget(pointerId);
    }
  }

  /** @param {PointerEvent} event */
  function move(event) {
    forgetMoved();
    const press = presses.get(event.pointerId);
    if (!press) return;
    const { down, frame } = press;
    const travel = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    const startsToMove = press.farthest <= PICK_UP_PIXELS && travel > PICK_UP_PIXELS;
    press.farthest = Math.max(press.farthest, travel);
    if (startsToMove && pickUp(frame.pointOf(down))) holder = event.pointerId;
    if (holder === event.pointerId) drag(frame.pointOf(event), travel >= DRAG_PIXELS);
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    forgetMoved();
    const press = presses.get(event.pointerId);
    if (!press) return;
    if (holder === event.pointerId) {
      holder = null;
      drop();
    }
    forget(event.pointerId);
    const isTap = press.farthest < DRAG_PIXELS && event.timeStamp <= holdTime(press.down);
    if (isTap) tap(press.frame.pointOf(press.down));
  }

  board.addEventListener("pointerdown", begin);
  board.addEventListener("pointermove", move);
  // Chromium takes a quick drag for a fling even where nothing scrolls, and spends the next tap on stopping it.
  board.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", (event) => forget(event.pointerId));
  addEventListener("resize", () => {
    for (const pointerId of presses.keys()) forget(pointerId);
  });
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
