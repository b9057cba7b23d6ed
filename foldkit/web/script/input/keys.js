// The game's keys, on any keyboard layout.

/** @import { Point } from "../data.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Gives the name by which the game knows a key.
 *
 * Digits go by where the key is, since a French keyboard types them only with Shift. Letters go by what is typed,
 * since Z moves about. Where that is not a Latin letter, as on a Russian keyboard, they too go by place.
 * @param {KeyboardEvent} event
 */
function nameOf({ key: typed, code }) {
  const keyCap = code.slice(-1).toLowerCase();
  const isDigitKey = /^Digit\d$/.test(code);
  if (isDigitKey && !/^[\d?]$/.test(typed)) return keyCap;
  const isLetterKey = /^Key[A-Z]$/.test(code);
  const typesAscii = /^[ -~]$/.test(typed);
  if (isLetterKey && !typesAscii) return keyCap;
  return typed.toLowerCase();
}

/**
 * Gives keys their actions. Only the arrows repeat when they are held.
 * @param {object} handlers
 * @param {() => boolean} handlers.active Says whether these keys apply now.
 * @param {(step: Point) => void} handlers.arrow
 * @param {Partial<Record<string, () => void>>} handlers.keys
 */
export function onKeys({ active, arrow, keys }) {
  document.addEventListener("keydown", (event) => {
    if (!active() || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    const action = keys[nameOf(event)];
    if (step || action) event.preventDefault();
    if (step) arrow(step);
    else if (action && !event.repeat) action();
  });
}
