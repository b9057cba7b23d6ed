// Starts the page, and shows the screen that belongs to each place.

/** @import { Arrival } from "./places.js" */
/** @import { Round } from "./progress/round.js" */
import { DATA } from "./data.js";
import { html } from "./dom.js";
import { guardPresses } from "./input/presses.js";
import { currentPlace, MENU, nextPlace, onPlace, setAddress, shapePlace } from "./places.js";
import { carryOver } from "./progress/carrying.js";
import { ENTRIES, entryOf, entryOn, LESSONS, ROUNDS, roundOfOne } from "./progress/contents.js";
import { dayOf, GRACE, today } from "./progress/days.js";
import { keyOf, read, update } from "./progress/store.js";
import { attemptInPlay, bindGame, leaveGame, showGame } from "./screens/game.js";
import { bindHelp, closeHelp } from "./screens/help.js";
import { refreshSummary, showSummary } from "./screens/summary.js";
import { bindWelcome, rememberVisit, showWelcome } from "./screens/welcome.js";
import { dateName, say, sayStandingTexts } from "./words.js";

const LAST_PLACE = keyOf("place", DATA.key);
const CALENDAR_CHECK = 1000; // milliseconds
const KEYS = { first: "1", last: "4", tab: say("tab_key"), undo: "Z", hint: "H", pause: "P", help: "?" };

/** A shape of a round, or with no index its summary; or else the menu.
 * @typedef {{round?: Round, index?: number, notice?: string}} Destination */

/** @param {string} place A puzzle's number, date or id. */
function findEntry(place) {
  if (/^\d+$/.test(place)) return ENTRIES[Number(place) - 1];
  if (/^\d{4}-\d\d-\d\d$/.test(place)) return entryOn(dayOf(place));
  return entryOf(place, today() + GRACE);
}

/** @param {string} place @returns {Destination} */
function findPuzzle(place) {
  const entry = findEntry(place);
  if (!entry) {
    const round = roundOfOne(place);
    return round ? { round, index: 0 } : { notice: say("no_such_puzzle") };
  }
  if (entry.day === null || entry.day <= today() + GRACE) return entry;
  return { notice: say("comes_on", { date: dateName(entry.day) }) };
}

/** @param {string} place @returns {Destination} */
function find(place) {
  if (place === "") return entryOn(today()) ?? {};
  if (place === "days") return {};
  const [word, first, second] = place.split("-");
  const round = DATA.daily === null ? ROUNDS[Number(first) - 1] : undefined;
  if (word === "learn") return LESSONS.shapes[Number(first) - 1] ? { round: LESSONS, index: Number(first) - 1 } : {};
  if (word === "score") return round?.shapes.length ? { round } : {};
  if (word === "round") return round?.shapes[Number(second) - 1] ? { round, index: Number(second) - 1 } : {};
  return findPuzzle(place);
}

/** @param {string} place @param {Arrival} arrival */
function show(place, arrival = {}) {
  leaveGame();
  closeHelp();
  const { round, index, notice } = find(place);
  if (!round) showWelcome(notice);
  else if (index === undefined) showSummary(round);
  else showGame(round, index, arrival);
  if (round === LESSONS) return;
  if (round) rememberVisit(round, index);
  update(LAST_PLACE, { place: round ? place : MENU });
}

/** Opened with no address, the page goes on where it was left. A new edition opens on its menu, and a daily page
 * on today. */
function firstPlace() {
  if (currentPlace() || DATA.daily !== null) return currentPlace();
  const place = String(read(LAST_PLACE).place ?? "");
  const { round, index } = find(place);
  if (!round || !ROUNDS.includes(round)) return "";
  return index === undefined || !round.firstTry(index).ending ? place : nextPlace(round, index);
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

/** The menu and the summary show what is played in other tabs. The game's screen looks after itself. */
function followOtherTabs() {
  /** @param {string | null} text */
  const withoutClock = (text) => text?.replace(/"milliseconds":\d+/g, "");
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (key && !/^foldkit\.(shape|day|best|round)\./.test(key)) return;
    const isNews = !key || withoutClock(oldValue) !== withoutClock(newValue);
    if (document.body.dataset.screen === "summary") refreshSummary();
    if (document.body.dataset.screen === "welcome" && isNews) showWelcome();
  });
}

const keyCaps = Object.entries(KEYS).map(([name, key]) => [name, html("kbd", {}, key)]);
sayStandingTexts({ ...DATA.points, ...DATA.areas, ...Object.fromEntries(keyCaps) });
carryOver();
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
