// How to play: the rules in a dialog, and the way into the lessons and back.

import { byId, onClicks } from "../dom.js";
import { settle } from "../input/presses.js";
import { currentPlace, go, shapePlace } from "../places.js";
import { LESSONS } from "../progress/contents.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("help"));
let cameFrom = "";

export const helpIsOpen = () => dialog.open;
export const placeAfterLessons = () => cameFrom;

export function openHelp() {
  settle();
  dialog.showModal();
  dialog.scrollTop = 0;
}

export function closeHelp() {
  dialog.close();
}

export function startLessons() {
  if (!currentPlace().startsWith("learn")) cameFrom = currentPlace();
  LESSONS.renew();
  go(shapePlace(LESSONS, 0));
}

export function bindHelp() {
  onClicks({
    "help-learn": startLessons,
    "help-close"() {
      settle();
      closeHelp();
    },
  });
}
