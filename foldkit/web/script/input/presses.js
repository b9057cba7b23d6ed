// One press, one action. An action often puts another button under the finger, so the second half of a double
// tap is dropped, and so are the repeats of a held key.

const DOUBLE_TAP = { milliseconds: 450, pixels: 40 };
const SURPRISE = 700; // milliseconds in which a player has not yet seen that the screen changed

let ignoreUntil = 0;
let surprisedUntil = 0;
let lastPress = { x: 0, y: 0 };

/** Call after an action: the same press again, at once, is not meant. */
export function settle() {
  ignoreUntil = performance.now() + DOUBLE_TAP.milliseconds;
}

/** Call when the screen changes by itself: whatever is pressed next was meant for the old one. */
export function surprise() {
  surprisedUntil = performance.now() + SURPRISE;
}

export function guardPresses() {
  const first = { capture: true };
  addEventListener(
    "pointerdown",
    ({ clientX: x, clientY: y }) => {
      if (Math.hypot(x - lastPress.x, y - lastPress.y) > DOUBLE_TAP.pixels) ignoreUntil = 0;
      lastPress = { x, y };
    },
    first,
  );
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter" && event.key !== " ") ignoreUntil = 0;
      else if (event.repeat && event.key === "Enter") event.preventDefault();
    },
    first,
  );
  addEventListener(
    "click",
    (event) => {
      if (!event.isTrusted || performance.now() >= Math.max(ignoreUntil, surprisedUntil)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    first,
  );
}
