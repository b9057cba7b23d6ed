// Where the player is. Every screen has a "place", which is its address after the #, so that reloading, Back and
// links all work alike.
//
//   #ID, #12      a puzzle, by its id or by its number in the page's sets
//   #2027-03-16   a daily page's puzzle of that date
//   #round-2-1    the first shape of the second menu's dealt round
//   #score-2      the second menu's summary
//   #learn-1      a lesson
//   #days         a daily page's calendar
//   (nothing)     the menu; on a daily page, the current puzzle

/** @import { Round } from "./progress/round.js" */
import { ignoreSecondTap } from "./input/presses.js";
import { currentDay, dayFor, IS_DAILY } from "./progress/calendar.js";
import { ENTRIES, entriesWith, entryOf, entryOn, LESSONS, ROUNDS, roundOfOne } from "./progress/contents.js";
import { dayOf, GRACE, isoDate, today } from "./progress/days.js";
import { dateName, say } from "./words.js";

export const MENU = IS_DAILY ? "days" : "";

/**
 * How the player comes to a shape.
 * @typedef {object} Arrival
 * @property {boolean} [start] The clock starts at once.
 * @property {boolean} [practice] A shape that has been tried is tried again.
 * @property {boolean} [comeBack] A shape that was skipped goes on.
 */

/**
 * What a place leads to: a shape of a round, a round's summary if there is no index, or else the menu.
 * @typedef {object} Destination
 * @property {Round} [round]
 * @property {number} [index]
 * @property {string} [notice] Why a link has led only to the menu.
 */

/** @type {(place: string, arrival: Arrival) => void} */
let showPlace = () => {};

/** @param {Round} round */
const menuNumber = (round) => ROUNDS.indexOf(round) + 1;

/**
 * @param {Round} round
 * @param {number} index
 */
export function shapePlace(round, index) {
  if (round === LESSONS) return `learn-${index + 1}`;
  if (round.menu.kind === "level") return `round-${menuNumber(round)}-${index + 1}`;
  const puzzle = round.shapes[index];
  const day = dayFor(puzzle);
  if (day === null) {
    // An id leads to the first of a page's entries with that puzzle, so a later one goes by its number.
    const [first] = entriesWith(puzzle.stored.id);
    return first && first.puzzle !== puzzle ? String(puzzle.number) : puzzle.stored.id;
  }
  // The current puzzle has no address of its own, so that a bookmark or a tab left open always brings the new one.
  return day === currentDay() ? "" : isoDate(day);
}

/** @param {Round} round */
export const scorePlace = (round) => `score-${menuNumber(round)}`;

/**
 * Gives the place of the round's next unplayed shape, or of its summary if there is none.
 * @param {Round} round
 */
export function nextPlace(round, from = 0) {
  const index = round.nextFrom(from);
  return index === null ? scorePlace(round) : shapePlace(round, index);
}

/** @param {string} place A puzzle's number, date or id. */
function findEntry(place) {
  if (/^\d+$/.test(place)) return ENTRIES[Number(place) - 1];
  if (/^\d{4}-\d\d-\d\d$/.test(place)) return entryOn(dayOf(place));
  return entryOf(place, today() + GRACE);
}

/**
 * @param {string} place A puzzle's number, date or id.
 * @returns {Destination}
 */
function findPuzzle(place) {
  const entry = findEntry(place);
  if (!entry) {
    const round = roundOfOne(place);
    return round ? { round, index: 0 } : { notice: say("no_such_puzzle") };
  }
  if (entry.day === null || entry.day <= today() + GRACE) return entry;
  return { notice: say("comes_on", { date: dateName(entry.day) }) };
}

/**
 * @param {Round | undefined} round
 * @param {string} number Counted from 1.
 * @returns {Destination}
 */
function findShape(round, number) {
  const index = Number(number) - 1;
  return round?.shapes[index] ? { round, index } : {};
}

/**
 * @param {string} place
 * @returns {Destination}
 */
export function destinationOf(place) {
  if (place === "") return entryOn(currentDay()) ?? {};
  if (place === "days") return {};
  const [word, firstNumber, secondNumber] = place.split("-");
  if (word === "learn") return findShape(LESSONS, firstNumber);
  const round = IS_DAILY ? undefined : ROUNDS[Number(firstNumber) - 1];
  if (word === "round") return findShape(round, secondNumber);
  if (word === "score") return round?.shapes.length ? { round } : {};
  return findPuzzle(place);
}

export const currentPlace = () => location.hash.slice(1).trim().toLowerCase();

/**
 * Changes the address and nothing else.
 * @param {string} place
 */
export function setAddress(place, { replace = true } = {}) {
  const [page] = location.href.split("#");
  const address = place ? `${page}#${place}` : page;
  try {
    if (replace) history.replaceState(null, "", address);
    else history.pushState(null, "", address);
  } catch {
    // A sandboxed frame may not change its address. The game goes on without.
  }
}

/**
 * Takes the player to a place. With `replace`, Back skips the place that is left.
 * @param {string} place
 * @param {Arrival & {replace?: boolean}} options
 */
export function go(place, { replace = false, ...arrival } = {}) {
  setAddress(place, { replace });
  ignoreSecondTap();
  showPlace(place, arrival);
}

/**
 * Names the function that shows a place, whether the game or the browser has led there.
 * @param {typeof showPlace} handler
 */
export function onPlace(handler) {
  showPlace = handler;
  addEventListener("hashchange", () => showPlace(currentPlace(), {}));
}
