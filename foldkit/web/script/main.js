// Starts the page, and shows the screen that belongs to each place.

/** @import { Round } from "./progress/round.js" */
import { DATA } from "./data.js";
import { guardPresses } from "./input/presses.js";
import { currentPlace, MENU, nextPlace, onPlace, setAddress, shapePlace } from "./places.js";
import { ENTRIES, LESSONS, ROUNDS, roundOfOne, todaysEntry } from "./progress/contents.js";
import { dateName, today } from "./progress/days.js";
import { keyOf, read, writeText } from "./progress/store.js";
import { attemptInPlay, bindGame, leaveGame, showGame } from "./screens/game.js";
import { bindHelp, closeHelp } from "./screens/help.js";
import { showSummary } from "./screens/summary.js";
import { bindWelcome, showWelcome } from "./screens/welcome.js";

const LAST_PLACE = keyOf("place", DATA.key);
const CALENDAR_CHECK = 1000; // milliseconds

/** A shape of a round, or with no index its summary; or else the menu.
 * @typedef {{round?: Round, index?: number, notice?: string}} Destination */

/** @param {string} place A puzzle's number or id. @returns {Destination} */
function findPuzzle(place) {
  const entry = /^\d+$/.test(place)
    ? ENTRIES[Number(place) - 1]
    : ENTRIES.find(({ puzzle }) => puzzle.stored.id === place);
  if (!entry) {
    const round = roundOfOne(place);
    return round ? { round, index: 0 } : { notice: "That link is to a puzzle that this page does not have." };
  }
  const { round, index } = entry;
  if (round.firstDay === null || round.shapes[index]) return entry;
  return { notice: `That shape comes on ${dateName(round.firstDay + index)}.` };
}

/** @param {string} place @returns {Destination} */
function find(place) {
  if (place === "") return todaysEntry() ?? {};
  if (place === "days") return {};
  const [word, first, second] = place.split("-");
  const round = ROUNDS[Number(first) - 1];
  if (word === "learn") return LESSONS.shapes[Number(first) - 1] ? { round: LESSONS, index: Number(first) - 1 } : {};
  if (word === "score") return round?.shapes.length ? { round } : {};
  if (word === "round") return round?.shapes[Number(second) - 1] ? { round, index: Number(second) - 1 } : {};
  return findPuzzle(place);
}

/** @param {string} place */
function show(place, start = false) {
  leaveGame();
  closeHelp();
  const { round, index, notice } = find(place);
  if (!round) showWelcome(notice);
  else if (index === undefined) showSummary(round);
  else showGame(round, index, start);
  if (round !== LESSONS) writeText(LAST_PLACE, JSON.stringify({ place: round ? place : MENU }));
}

/** Opened with no address, the page goes on where it was left; a daily page goes to today. */
function firstPlace() {
  if (currentPlace() || DATA.daily !== null) return currentPlace();
  const place = String(read(LAST_PLACE).place ?? "");
  const { round, index } = find(place);
  if (!round || !ROUNDS.includes(round)) return "";
  return index === undefined || !round.latestTry(index).ending ? place : nextPlace(round, index);
}

/** When the date changes, today's puzzle changes with it, but never under the hands of one who is folding. */
function followCalendar() {
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    const attempt = attemptInPlay();
    if (attempt?.running && !attempt.stale) setAddress(shapePlace(attempt.round, attempt.index));
    else show(currentPlace());
  }, CALENDAR_CHECK);
}

/** The menu shows what is solved in other tabs. The game's screen looks after itself. */
function followOtherTabs() {
  addEventListener("storage", ({ key }) => {
    const isNews = key === null || /^foldkit\.(puzzle|best|round)\./.test(key);
    if (isNews && document.body.dataset.screen === "welcome") showWelcome();
  });
}

guardPresses();
bindWelcome();
bindGame();
bindHelp();
onPlace(show);
followOtherTabs();
if (DATA.daily !== null) followCalendar();
const opening = firstPlace();
if (opening !== currentPlace()) setAddress(opening);
show(opening);
