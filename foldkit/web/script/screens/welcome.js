// The menu's screen: its cards, the switch for the clock, and saving and loading progress.

/** @import { Entry } from "../progress/contents.js" */
/** @import { Round } from "../progress/round.js" */
import { thumbnail } from "../board/figures.js";
import { DATA } from "../data.js";
import { byId, currentScreen, download, fill, focus, onClicks, showScreen } from "../dom.js";
import { ignoreSecondTap } from "../input/presses.js";
import { IS_DAILY } from "../progress/calendar.js";
import { ENTRIES, LESSONS } from "../progress/contents.js";
import { isoDate, today } from "../progress/days.js";
import { LARGEST_FILE_BYTES, loadProgress, progressFile } from "../progress/file.js";
import { keepSetting, setting } from "../progress/settings.js";
import { currentHistory, storageWorks } from "../progress/store.js";
import { say } from "../words.js";
import { cards, pageAuthor } from "./cards.js";
import { openHelp, startLessons } from "./help.js";

const TIMED_SWITCH = /** @type {HTMLInputElement} */ (byId("welcome-timed"));
const FILE_CHOOSER = /** @type {HTMLInputElement} */ (byId("chooser"));

/**
 * The puzzle that was last on the screen. The menu opens at its chapter and its page.
 * @type {Entry | undefined}
 */
let visited;
/** This tells apart the state of the history from which the cards were drawn. */
let drawnState = "";

/**
 * @param {Round} round
 * @param {number | undefined} index There is none for the round's summary.
 */
export function rememberVisit(round, index) {
  if (index === undefined && visited?.round === round) return;
  visited = ENTRIES.find((entry) => entry.round === round && entry.index === (index ?? 0));
}

/**
 * Puts the focus on the tile that the player has come back from, or else on the first button.
 * @param {boolean} hasNotice A notice stands at the top, so the page must not scroll away from it.
 */
function focusMenu(hasNotice) {
  const tile = document.getElementById(`tile-${visited?.number}`);
  const firstButton = byId("menus").querySelector("button");
  if (tile && !hasNotice) tile.focus();
  else if (firstButton) focus(firstButton);
}

/** Draws the menu again for what another tab has done. Its notices stay, and so do its cards if nothing is new. */
export function refreshWelcome() {
  byId("learn").hidden = setting("welcomed");
  TIMED_SWITCH.checked = !setting("untimed");
  const latest = currentHistory().records.at(-1);
  const state = `${currentHistory().records.length} ${latest?.at}`;
  if (state !== drawnState) byId("menus").replaceChildren(...cards(visited));
  drawnState = state;
}

/** @param {string} notice Why the player is here, if a link led nowhere. */
export function showWelcome(notice = "") {
  const comesFromPlay = currentScreen() === "game" || currentScreen() === "summary";
  const author = pageAuthor();
  const warning = IS_DAILY ? say("forgetful_daily") : say("forgetful");
  fill({
    notice,
    byline: author ? say("by", { author }) : "",
    forgetful: storageWorks() ? "" : warning,
    loaded: "",
  });
  drawnState = "";
  refreshWelcome();
  showScreen("welcome");
  if (comesFromPlay) focusMenu(Boolean(notice));
}

function saveProgress() {
  ignoreSecondTap();
  download(`foldkit-progress-${isoDate(today())}.json`, progressFile());
}

async function loadChosenFile() {
  const file = FILE_CHOOSER.files?.[0];
  if (!file) return;
  const text = file.size > LARGEST_FILE_BYTES ? "" : await file.text().catch(() => "");
  const outcome = loadProgress(text);
  FILE_CHOOSER.value = "";
  showWelcome();
  fill({ loaded: say(outcome) });
  byId("loaded").scrollIntoView({ block: "nearest" });
}

/** Draws the last lesson, fold by fold, above the title. The cover gets the logo, or else one of those pictures. */
function drawEmblems() {
  const { puzzles } = DATA.lessons;
  const { solution } = puzzles[puzzles.length - 1];
  for (let count = 0; count <= solution.length; count++) {
    byId("emblem").append(thumbnail(LESSONS.mat, solution.slice(0, count)));
  }
  const logo = document.querySelector(".logo");
  byId("cover-emblem").append(logo ? logo.cloneNode() : thumbnail(LESSONS.mat, solution.slice(0, 1)));
}

export function bindWelcome() {
  drawEmblems();
  onClicks({
    learn: startLessons,
    "welcome-help": openHelp,
    load: () => FILE_CHOOSER.click(),
    save: saveProgress,
  });
  FILE_CHOOSER.addEventListener("change", loadChosenFile);
  TIMED_SWITCH.addEventListener("change", () => keepSetting("untimed", !TIMED_SWITCH.checked));
}
