// Starts the page, and shows the screen that belongs to each place.

/** @import { Arrival } from "./places.js" */
import { DATA } from "./data.js";
import { byId, currentScreen, html } from "./dom.js";
import { followCalendar } from "./following.js";
import { guardPresses } from "./input/presses.js";
import { currentPlace, destinationOf, MENU, nextPlace, onPlace, setAddress } from "./places.js";
import { IS_DAILY } from "./progress/calendar.js";
import { LESSONS, ROUNDS } from "./progress/contents.js";
import { openHistory } from "./progress/file.js";
import { keepPlace, lastPlace } from "./progress/settings.js";
import { onOtherTab } from "./progress/store.js";
import { bindGame, leaveGame, refreshGame, showGame } from "./screens/game.js";
import { bindHelp, closeHelp } from "./screens/help.js";
import { bindSummary, refreshSummary, showSummary } from "./screens/summary.js";
import { bindWelcome, refreshWelcome, rememberVisit, showWelcome } from "./screens/welcome.js";
import { say, sayFixedTexts } from "./words.js";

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
  keepPlace(round ? place : MENU);
}

/**
 * Gives the place to open on. With no address, the page goes on where it was left, but a new edition opens on its
 * menu and a daily page on today.
 */
function firstPlace() {
  if (currentPlace() || IS_DAILY) return currentPlace();
  const place = lastPlace();
  const { round, index } = destinationOf(place);
  if (!round || !ROUNDS.includes(round)) return "";
  if (index !== undefined && round.firstTry(index).ending) return nextPlace(round, index);
  return place;
}

/** Shows what another tab has played or switched. */
function followOtherTab() {
  if (currentScreen() === "welcome") refreshWelcome();
  else if (currentScreen() === "summary") refreshSummary();
  else refreshGame();
}

/** Says whether the page's styles apply. A host's security policy may block them and still let the script run. */
const hasStyles = () => getComputedStyle(document.documentElement).getPropertyValue("--mat") !== "";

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
  openHistory();
  guardPresses();
  bindWelcome();
  bindGame();
  bindSummary();
  bindHelp();
  onPlace(show);
  onOtherTab(followOtherTab);
  // A phone freezes the tabs that are out of sight, and they hear nothing meanwhile.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) followOtherTab();
  });

  const place = firstPlace();
  if (place !== currentPlace()) setAddress(place);
  show(place);
  if (IS_DAILY) followCalendar(show);
}

if (hasStyles()) {
  byId("blocked").remove();
  start();
}
