// One press makes one action. An action often puts another button under the finger, so the second half of a double
// tap is dropped, and so are the repeats of a held key.

const DOUBLE_TAP = { milliseconds: 450, pixels: 40 };
/** For this long, a player has not yet seen that the screen has changed by itself. */
const REACTION_MILLISECONDS = 700;

let secondTapUntil = 0;
let reactionUntil = 0;
let lastPress = { x: 0, y: 0 };

/** Call this after an action: the same press again, at once, is not meant. */
export function ignoreSecondTap() {
  secondTapUntil = performance.now() + DOUBLE_TAP.milliseconds;
}

/** Call this when the screen changes by itself: whatever is pressed next was meant for the old one. */
export function ignoreNextPress() {
  reactionUntil = performance.now() + REACTION_MILLISECONDS;
}

/**
 * A press somewhere else is no second tap.
 * @param {PointerEvent} event
 */
function notePointer({ clientX: x, clientY: y }) {
  const distance = Math.hypot(x - lastPress.x, y - lastPress.y);
  if (distance > DOUBLE_TAP.pixels) secondTapUntil = 0;
  lastPress = { x, y };
}

/**
 * After any key that presses no button, the next press is no second tap. A held Enter presses only once.
 * @param {KeyboardEvent} event
 */
function noteKey(event) {
  const pressesButton = event.key === "Enter" || event.key === " ";
  if (!pressesButton) secondTapUntil = 0;
  if (event.key === "Enter" && event.repeat) event.preventDefault();
}

/** @param {MouseEvent} event */
function dropUnmeantClick(event) {
  const isTooSoon = performance.now() < Math.max(secondTapUntil, reactionUntil);
  if (!event.isTrusted || !isTooSoon) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardPresses() {
  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("keydown", noteKey, { capture: true });
  addEventListener("click", dropUnmeantClick, { capture: true });
}
