// Where the player is. Every screen has an address after the #, so reloading, Back and links all work alike.
//
//   #ID, #12      a puzzle, by its id or by its number in the page's sets
//   #2027-03-16   a daily page's puzzle of that date
//   #round-2-1    the first shape of the second menu's dealt round
//   #score-2      the second menu's summary
//   #learn-1      a lesson
//   #days         a daily page's calendar
//   (nothing)     the menu; on a daily page, today's puzzle

/** @import { Round } from "./progress/round.js" */
import { DATA } from "./data.js";
import { settle } from "./input/presses.js";
import { LESSONS, ROUNDS } from "./progress/contents.js";
import { isoDate, today } from "./progress/days.js";
import { dayFor } from "./progress/round.js";

export const MENU = DATA.daily === null ? "" : "days";

/** With `start`, a shape's clock starts at once. With `practice`, a shape that has been tried is tried again.
 * @typedef {{start?: boolean, practice?: boolean}} Arrival */

/** @type {(place: string, arrival: Arrival) => void} */
let show = () => {};

/** @param {Round} round @param {number} index */
export function shapePlace(round, index) {
  if (round === LESSONS) return `learn-${index + 1}`;
  if (round.menu.kind === "level") return `round-${ROUNDS.indexOf(round) + 1}-${index + 1}`;
  const puzzle = round.shapes[index];
  const day = dayFor(puzzle);
  if (day === null) return puzzle.repeat ? String(puzzle.number) : puzzle.stored.id;
  // Today's has no address of its own, so that a bookmark or a tab left open always brings the new one.
  return day === today() ? "" : isoDate(day);
}

/** @param {Round} round */
export const scorePlace = (round) => `score-${ROUNDS.indexOf(round) + 1}`;

/** The round's next unplayed shape, or if there is none its summary. @param {Round} round */
export function nextPlace(round, from = 0) {
  const index = round.nextFrom(from);
  return index === null ? scorePlace(round) : shapePlace(round, index);
}

export const currentPlace = () => location.hash.slice(1).trim().toLowerCase();

/** Changes the address and nothing else. @param {string} place */
export function setAddress(place, { replace = true } = {}) {
  const address = location.href.split("#")[0] + (place && `#${place}`);
  try {
    history[replace ? "replaceState" : "pushState"](null, "", address);
  } catch {
    // A sandboxed frame may not change its address. The game goes on without.
  }
}

/** With `replace`, Back skips the place that is left.
 * @param {string} place @param {Arrival & {replace?: boolean}} options */
export function go(place, { replace = false, ...arrival } = {}) {
  setAddress(place, { replace });
  settle();
  show(place, arrival);
}

/** @param {typeof show} handler */
export function onPlace(handler) {
  show = handler;
  addEventListener("hashchange", () => show(currentPlace(), {}));
}
