// How to play: the rules in a dialog, and the way into the lessons and back.

import { byId, onClicks } from "../dom.js";
import { ignoreSecondTap } from "../input/presses.js";
import { currentPlace, go, shapePlace } from "../places.js";
import { LESSONS } from "../progress/contents.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("help"));
/** The place to which the last lesson leads back. */
let cameFrom = "";

export const helpIsOpen = () => dialog.open;
export const placeAfterLessons = () => cameFrom;

export function openHelp() {
  ignoreSecondTap();
  dialog.showModal();
  dialog.scrollTop = 0;
}

export function closeHelp() {
  dialog.close();
}

export function startLessons() {
  if (!currentPlace().startsWith("learn")) cameFrom = currentPlace();
  LESSONS.dealAgain();
  go(shapePlace(LESSONS, 0));
}

export function bindHelp() {
  onClicks({
    "help-learn": startLessons,
    "help-close"() {
      ignoreSecondTap();
      closeHelp();
    },
  });
}
