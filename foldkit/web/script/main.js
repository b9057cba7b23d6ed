// Starts the page, and shows the screen that belongs to each place.

/** @import { Arrival } from "./places.js" */
import { DATA } from "./data.js";
import { currentScreen, html } from "./dom.js";
import { guardPresses } from "./input/presses.js";
import { currentPlace, destinationOf, MENU, nextPlace, onPlace, setAddress, shapePlace } from "./places.js";
import { carryOver } from "./progress/carrying.js";
import { LESSONS, ROUNDS } from "./progress/contents.js";
import { today } from "./progress/days.js";
import { keyOf, read, update } from "./progress/store.js";
import { attemptInPlay, bindGame, leaveGame, showGame } from "./screens/game.js";
import { bindHelp, closeHelp } from "./screens/help.js";
import { bindSummary, refreshSummary, showSummary } from "./screens/summary.js";
import { bindWelcome, rememberVisit, showWelcome } from "./screens/welcome.js";
import { say, sayFixedTexts } from "./words.js";

const LAST_PLACE = keyOf("place", DATA.key);
const CALENDAR_CHECK_MILLISECONDS = 1000;

/**
 * @param {string} place
 * @param {Arrival} arrival
 */
function show(place, arrival = {}) {
  leaveGame();
  closeHelp();
  const { round, index, notice } = destinationOf(place);
  if (!round) showWelcome(notice);
  else if (index === undefined) showSummary(round);
  else showGame(round, index, arrival);

  if (round === LESSONS) return;
  if (round) rememberVisit(round, index);
  update(LAST_PLACE, { place: round ? place : MENU });
}

/**
 * Gives the place to open on. With no address, the page goes on where it was left, but a new edition opens on its
 * menu and a daily page on today.
 */
function firstPlace() {
  if (currentPlace() || DATA.daily !== null) return currentPlace();
  const lastPlace = String(read(LAST_PLACE).place ?? "");
  const { round, index } = destinationOf(lastPlace);
  if (!round || !ROUNDS.includes(round)) return "";
  if (index !== undefined && round.firstTry(index).ending) return nextPlace(round, index);
  return lastPlace;
}

/** When the date changes, today's puzzle changes with it, but never under the hands of one who is folding. */
function followCalendar() {
  let shownDay = today();
  setInterval(() => {
    if (shownDay === today()) return;
    shownDay = today();
    const attempt = attemptInPlay();
    if (attempt?.running && !attempt.stale) setAddress(shapePlace(attempt.round, attempt.index));
    else show(currentPlace());
  }, CALENDAR_CHECK_MILLISECONDS);
}

/** The menu and the summary show what is played in other tabs. The game's screen looks after itself. */
function followOtherTabs() {
  /** @param {string | null} text */
  const withoutClock = (text) => text?.replace(/"milliseconds":\d+/g, "");
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (key && !/^foldkit\.(shape|day|best|round)\./.test(key)) return;
    const isNews = !key || withoutClock(oldValue) !== withoutClock(newValue);
    if (currentScreen() === "summary") refreshSummary();
    if (currentScreen() === "welcome" && isNews) showWelcome();
  });
}

/** Gives the values for the placeholders in the help: the points, the areas and the keys. */
function helpValues() {
  /** @param {string} key */
  const keyCap = (key) => html("kbd", {}, key);
  return {
    ...DATA.points,
    ...DATA.areas,
    first: keyCap("1"),
    last: keyCap("4"),
    tab: keyCap(say("tab_key")),
    undo: keyCap("Z"),
    hint: keyCap("H"),
    pause: keyCap("P"),
    help: keyCap("?"),
  };
}

function start() {
  sayFixedTexts(helpValues());
  carryOver();
  guardPresses();
  bindWelcome();
  bindGame();
  bindSummary();
  bindHelp();
  onPlace(show);
  followOtherTabs();
  if (DATA.daily !== null) followCalendar();

  const place = firstPlace();
  if (place !== currentPlace()) setAddress(place);
  show(place);
}

start();
