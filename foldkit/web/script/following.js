// Keeps a daily page up to date while its tab stays open: with the date, and with the author's next edition.

/** @import { Try } from "./progress/round.js" */
import { currentScreen } from "./dom.js";
import { ignoreNextPress } from "./input/presses.js";
import { currentPlace, setAddress, shapePlace } from "./places.js";
import { currentDay, hasRunOut, nextDayAfter } from "./progress/calendar.js";
import { entryOn } from "./progress/contents.js";
import { today } from "./progress/days.js";
import { storageWorks } from "./progress/store.js";
import { attemptInPlay } from "./screens/game.js";

const CHECK_MILLISECONDS = 1000;
/** A page that has run out is loaded again once it has been left alone for so long, or less if the player returns. */
const UNUSED_MILLISECONDS = { inSight: 3_600_000, onReturn: 600_000 };
const LOADED_ON = today();
const IS_HOSTED = location.protocol.startsWith("http");

let lastUsedAt = Date.now();

/**
 * Says whether a try keeps the screen when a new puzzle comes. It does if it is a lesson or is being played, or if it
 * is paused and can still be finished in time for the streak.
 * @param {Try} attempt
 */
function keepsTheScreen({ day, running, ending, moves }) {
  if (day === null || running) return true;
  return !ending && moves.length > 0 && today() <= nextDayAfter(day);
}

/** @param {(place: string) => void} show */
function showNewPuzzle(show) {
  const attempt = attemptInPlay();
  if (attempt && keepsTheScreen(attempt)) {
    setAddress(shapePlace(attempt.round, attempt.index));
    return;
  }
  if (currentScreen() === "game") setAddress("");
  show(currentPlace());
  ignoreNextPress();
}

/** Says whether the browser took the page from its cache without asking the host, as it does for a restored tab. */
function cameFromCache() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return IS_HOSTED && visit?.type !== "reload" && visit?.transferSize === 0;
}

/** Loads the page again, unless that would interrupt the player, lose progress or fail for being offline. */
function reloadIfHarmless() {
  const isBeforeTry = currentScreen() === "game" && !attemptInPlay()?.begun;
  const isIdle = currentScreen() === "welcome" || isBeforeTry;
  const isInSight = !document.hidden && !document.querySelector("dialog[open]");
  const canLoad = navigator.onLine || !IS_HOSTED;
  if (isIdle && isInSight && canLoad && storageWorks()) location.reload();
}

/** Says whether this copy of the page may be older than the current puzzle, which the author may have swapped. */
function mayHaveOldPuzzle() {
  const entry = entryOn(currentDay());
  if (!IS_HOSTED || !entry || entry.round.triesAt(entry.puzzle).length > 0) return false;
  return LOADED_ON < Number(entry.day) || cameFromCache();
}

/**
 * Says whether the page has run out of puzzles and may be old, so that the author may have published more.
 * @param {number} unusedFor A page that was loaded today must have been left alone for this many milliseconds.
 */
function mayLackDays(unusedFor) {
  if (!hasRunOut() || currentScreen() !== "welcome") return false;
  return LOADED_ON !== today() || Date.now() - lastUsedAt >= unusedFor || cameFromCache();
}

/** @param {number} unusedFor See `mayLackDays`. */
function lookForNewEdition(unusedFor) {
  if (mayHaveOldPuzzle() || mayLackDays(unusedFor)) reloadIfHarmless();
}

/** @param {(place: string) => void} show Shows a place afresh. */
export function followCalendar(show) {
  let shownDate = today();
  let shownPuzzleDay = currentDay();

  function check() {
    const isNewDate = shownDate !== today();
    const isNewPuzzle = shownPuzzleDay !== currentDay();
    shownDate = today();
    shownPuzzleDay = currentDay();
    if (isNewPuzzle) showNewPuzzle(show);
    else if (isNewDate && currentScreen() === "welcome") show(currentPlace());
    lookForNewEdition(UNUSED_MILLISECONDS.inSight);
  }

  function checkOnReturn() {
    check();
    lookForNewEdition(UNUSED_MILLISECONDS.onReturn);
  }

  setInterval(check, CHECK_MILLISECONDS);
  document.addEventListener("visibilitychange", checkOnReturn);
  addEventListener("online", checkOnReturn);
  addEventListener("click", () => {
    lastUsedAt = Date.now();
  });
  check();
}
