// The game's keys, on any keyboard layout.

/** @import { Point } from "../data.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Digits go by where the key is, since a French keyboard types them only with Shift. Letters go by what is typed,
 * since Z moves about; but where that is not a Latin letter, as on a Russian keyboard, they too go by place.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  if (/^Digit\d$/.test(code) && !/^[\d?]$/.test(key)) return code.slice(-1);
  if (/^Key[A-Z]$/.test(code) && !/^[ -~]$/.test(key)) return code.slice(-1).toLowerCase();
  return key.toLowerCase();
}

/** Only arrows repeat when held.
 * @param {{active: () => boolean, arrow: (step: Point) => void, keys: Partial<Record<string, () => void>>}} handlers */
export function onKeys({ active, arrow, keys }) {
  document.addEventListener("keydown", (event) => {
    if (!active() || event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, action] = [ARROWS[event.key], keys[nameOf(event)]];
    if (step || action) event.preventDefault();
    if (step) arrow(step);
    else if (action && !event.repeat) action();
  });
}
