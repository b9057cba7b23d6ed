// The menu of a daily page: the current puzzle, the player's figures, and the calendar.

/** @import { Entry } from "../progress/contents.js" */
/** @import { Round } from "../progress/round.js" */
import { bigButton, button, html } from "../dom.js";
import { go } from "../places.js";
import { currentDay, FIRST_DAY, LAST_DAY, LEAVES_DAYS_OUT } from "../progress/calendar.js";
import { ROUNDS } from "../progress/contents.js";
import { GRACE, today } from "../progress/days.js";
import { dailyFigures, playedDays } from "../progress/streaks.js";
import { wasPlayed } from "../progress/tries.js";
import { currentShapeName, dateName, dayName, numeral, percent, say, streakRule } from "../words.js";
import { saveResult } from "./summary.js";
import { calendar } from "./tiles.js";

/**
 * @param {string} value
 * @param {string} name
 */
const figure = (value, name) => html("p", {}, html("b", {}, value), name);

function tally() {
  const { streak, longest, played, stars } = dailyFigures();
  const streakName = say(LEAVES_DAYS_OUT ? "tally_in_a_row" : "tally_streak", { count: streak });
  return html(
    "div",
    { class: "tally" },
    figure(numeral(streak), streakName),
    figure(numeral(longest), say("tally_longest", { count: longest })),
    figure(numeral(played), say("tally_played", { count: played })),
    figure(percent(stars / (played || 1)), say("tally_fewest")),
  );
}

/**
 * Offers the player's result. A result holds one size of sheet, and only the days that were played.
 * @param {Round} round
 */
function resultLink(round) {
  const playedIndexes = () =>
    [...round.shapes.keys()].filter((index) => round.triesAt(round.shapes[index]).some(wasPlayed));
  if (!playedIndexes().length) return "";
  const label = ROUNDS.length > 1 ? say("save_sheet_result", { size: round.menu.header.sheet }) : say("save_result");
  const save = () => {
    const attempts = playedIndexes().map((index) => round.firstTry(index));
    saveResult(round, attempts);
  };
  return button({ class: "quiet" }, save, label);
}

/** Gives the button for the current puzzle, or says why there is none. */
function wayToCurrentPuzzle() {
  const day = currentDay();
  if (day !== null) return bigButton(currentShapeName(), [dayName(day)], () => go("", { start: true }));
  if (today() < FIRST_DAY) return html("p", { class: "lead" }, say("first_day", { date: dateName(FIRST_DAY) }));
  return html("p", { class: "lead" }, say("last_day", { date: dateName(LAST_DAY) }));
}

/** @param {Entry | undefined} visited The puzzle that was last on the screen, whose month is shown. */
export function dailyCard(visited) {
  const hasPlayedAhead = playedDays().has(today() + GRACE);
  const reached = hasPlayedAhead ? today() + GRACE : today();
  const lastOpenDay = Math.min(reached, LAST_DAY);
  if (lastOpenDay < FIRST_DAY) return html("div", { class: "card" }, wayToCurrentPuzzle());

  return html(
    "div",
    { class: "card" },
    wayToCurrentPuzzle(),
    tally(),
    html("p", { id: "about-streak", class: "aside" }, streakRule()),
    calendar(lastOpenDay, visited?.day ?? currentDay() ?? lastOpenDay),
    ...ROUNDS.map(resultLink),
  );
}
