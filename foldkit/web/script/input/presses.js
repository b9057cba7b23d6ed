// One press makes one action. An action often puts another button under the finger, so the second half of a double
// tap is dropped, and so are the repeats of a held key.

const DOUBLE_TAP = { milliseconds: 450, pixels: 40 };
/** A second tap may be this slow. For so long, a button that costs something ignores one that was not aimed at it. */
const SLOW_DOUBLE_TAP_MILLISECONDS = 1200;
const COSTLY_BUTTONS = "#sides button, #hint, #skip, #solution";
/** For this long, a player has not yet seen that the screen has changed by itself. */
const REACTION_MILLISECONDS = 700;
const LONG_AGO = Number.NEGATIVE_INFINITY;

let lastActionAt = LONG_AGO;
let reactionUntil = 0;
let lastPress = { x: 0, y: 0 };
/** @type {Element | null} The button of the last click that was not dropped. */
let lastButton = null;

/** Call this after an action: the same press again, at once, is not meant. */
export function ignoreSecondTap() {
  lastActionAt = performance.now();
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
  if (distance > DOUBLE_TAP.pixels) lastActionAt = LONG_AGO;
  lastPress = { x, y };
}

/**
 * After any key that presses no button, the next press is no second tap. A held Enter presses only once.
 * @param {KeyboardEvent} event
 */
function noteKey(event) {
  const pressesButton = event.key === "Enter" || event.key === " ";
  if (!pressesButton) lastActionAt = LONG_AGO;
  if (event.key === "Enter" && event.repeat) event.preventDefault();
}

/**
 * Says how long after an action a click on a button is taken for a second tap. Fold buttons and the steps of a
 * solution are pressed again on purpose, but a second tap on Hint would buy the next one unread.
 * @param {Element | null} button
 * @param {MouseEvent} event
 */
function secondTapTime(button, event) {
  const isByPointer = event.detail > 0;
  const isAimedAgain = button === lastButton && button?.id !== "hint";
  const isCostly = isByPointer && button?.matches(COSTLY_BUTTONS) && !isAimedAgain;
  return isCostly ? SLOW_DOUBLE_TAP_MILLISECONDS : DOUBLE_TAP.milliseconds;
}

/** @param {MouseEvent} event */
function dropUnmeantClick(event) {
  if (!event.isTrusted) return;
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const now = performance.now();
  if (now < reactionUntil || now < lastActionAt + secondTapTime(button, event)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastButton = button;
  }
}

export function guardPresses() {
  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("keydown", noteKey, { capture: true });
  addEventListener("click", dropUnmeantClick, { capture: true });
}
