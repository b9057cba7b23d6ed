// What the menu offers: a button for each level, a card for each set, or the card of a daily page.

/** @import { Day } from "../data.js" */
/** @import { Entry } from "../progress/contents.js" */
/** @import { Round } from "../progress/round.js" */
import { DATA } from "../data.js";
import { button, html } from "../dom.js";
import { go, nextPlace, scorePlace } from "../places.js";
import { ENTRIES, entryOn, ROUNDS } from "../progress/contents.js";
import { today } from "../progress/days.js";
import { dailyFigures, wasPlayed } from "../progress/streaks.js";
import { capital, dateName, dayName, dotted, hundredths, numeral, percent, say } from "../words.js";
import { saveResult } from "./summary.js";
import { calendar, grid } from "./tiles.js";

/** Gives the author of the whole page, if all its menus have the same one. */
export function pageAuthor() {
  const authors = new Set(DATA.menus.map((menu) => menu.author));
  return authors.size === 1 ? DATA.menus[0].author : null;
}

/**
 * @param {string} label
 * @param {string[]} notes Small lines under the label. Empty ones are left out.
 * @param {() => void} action
 */
function bigButton(label, notes, action) {
  const lines = notes.filter(Boolean).map((note) => html("small", {}, ` ${note}`));
  return button({ class: "primary" }, action, label, ...lines);
}

/**
 * @param {string} label
 * @param {Round} round
 */
const scoreLink = (label, round) => button({ class: "quiet" }, () => go(scorePlace(round)), label);

/** @param {Round} round */
function bestNote(round) {
  const best = round.judge();
  return best ? say("best", { score: hundredths(best) }) : "";
}

/** @param {Round} round */
function playLevel(round) {
  if (round.nextFrom() === null) round.renew();
  go(nextPlace(round), { start: true });
}

/** @param {Round} round */
function levelCard(round) {
  const next = round.nextFrom();
  const state = next === null ? say("shapes", { count: round.menu.deal ?? 0 }) : say("go_on_at", { number: next + 1 });
  const play = bigButton(capital(round.menu.title), [state, bestNote(round)], () => playLevel(round));
  const hasFinishedRound = next === null && round.shapes.length > 0;
  return html("div", { class: "level" }, play, hasFinishedRound ? scoreLink(say("last_round"), round) : "");
}

/**
 * @param {Round} round
 * @param {boolean} isOpen On a page of several chapters, only one shows its tiles at first.
 * @param {Entry | undefined} visited
 */
function chapterCard(round, isOpen, visited) {
  const { attempts } = round;
  const entries = ENTRIES.filter((entry) => entry.round === round);
  const next = round.nextFrom();
  const isBegun = attempts.some((attempt) => attempt.begun);
  const solvedCount = attempts.filter((attempt) => attempt.solvedIn).length;

  let label = say("play");
  if (next === null) label = say("see_score");
  else if (isBegun) label = capital(say("go_on_at", { number: entries[next].number }));
  const play = bigButton(label, [bestNote(round)], () => go(nextPlace(round), { start: true }));
  const solved = say("solved_of", { count: solvedCount, total: entries.length });
  const tiles = grid(entries, visited?.round === round ? visited.index : (next ?? 0));
  const score = isBegun && next !== null ? scoreLink(say("score_so_far"), round) : "";
  if (ROUNDS.length === 1) {
    return html("div", { class: "card" }, play, html("p", { class: "aside" }, solved), tiles, score);
  }

  const { title, author } = round.menu;
  const byline = author && !pageAuthor() ? say("by", { author }) : "";
  const heading = html("summary", {}, html("h2", {}, title), html("small", {}, dotted(byline, solved)));
  const card = html("details", { class: "card" }, heading, play, tiles, score);
  card.open = isOpen;
  return card;
}

/** Shows a daily page's figures. */
function tally() {
  const { streak, longest, played, perfect } = dailyFigures();
  /**
   * @param {string} value
   * @param {string} name
   */
  const figure = (value, name) => html("p", {}, html("b", {}, value), name);
  return html(
    "div",
    { class: "tally" },
    figure(numeral(streak), say("tally_streak", { count: streak })),
    figure(numeral(longest), say("tally_longest", { count: longest })),
    figure(numeral(played), say("tally_played", { count: played })),
    figure(percent(perfect / (played || 1)), say("tally_fewest")),
  );
}

/**
 * Offers a daily page's result. A result holds one size of sheet, and only the days that were played.
 * @param {Round} round
 */
function resultLink(round) {
  const playedDays = () => round.attempts.filter((attempt) => attempt.begun);
  if (!playedDays().length) return "";
  const label = ROUNDS.length > 1 ? say("save_sheet_result", { size: round.menu.header.sheet }) : say("save_result");
  return button({ class: "quiet" }, () => saveResult(round, playedDays()), label);
}

/**
 * @param {Day} firstDay
 * @param {Entry | undefined} visited
 */
function dailyCard(firstDay, visited) {
  const lastDay = firstDay + ENTRIES.length - 1;
  // A link may have opened tomorrow's puzzle already.
  const reached = wasPlayed(today() + 1) ? today() + 1 : today();
  const lastOpenDay = Math.min(reached, lastDay);
  const notYet = say("first_day", { date: dateName(firstDay) });
  if (lastOpenDay < firstDay) return html("p", { class: "card lead" }, notYet);

  const noPuzzle = today() < firstDay ? notYet : say("last_day", { date: dateName(lastDay) });
  const top = entryOn(today())
    ? bigButton(say("todays_shape"), [dayName(today())], () => go("", { start: true }))
    : html("p", { class: "lead" }, noPuzzle);
  const months = calendar(firstDay, lastOpenDay, visited?.day ?? lastOpenDay);
  return html("div", { class: "card" }, top, tally(), months, ...ROUNDS.map(resultLink));
}

/**
 * Gives all the menu's cards.
 * @param {Entry | undefined} visited The puzzle that was last on the screen, whose chapter and page are shown.
 */
export function cards(visited) {
  if (DATA.daily !== null) return [dailyCard(DATA.daily, visited)];
  const levels = ROUNDS.filter(({ menu }) => menu.kind === "level");
  const sets = ROUNDS.filter(({ menu }) => menu.kind === "set");
  const openSet = visited?.round ?? sets.find((round) => round.nextFrom() !== null) ?? sets[0];
  const chapters = sets.map((round) => chapterCard(round, round === openSet, visited));
  if (!levels.length) return chapters;
  return [html("div", { class: "levels" }, ...levels.map(levelCard)), ...chapters];
}
