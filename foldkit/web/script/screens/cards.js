// What the menu offers: a button for each level, a card for each set, or the card of a daily page.

/** @import { Entry } from "../progress/contents.js" */
/** @import { Round } from "../progress/round.js" */
import { DATA } from "../data.js";
import { bigButton, button, html } from "../dom.js";
import { go, nextPlace, scorePlace } from "../places.js";
import { IS_DAILY } from "../progress/calendar.js";
import { ENTRIES, ROUNDS } from "../progress/contents.js";
import { capital, dotted, hundredths, isolated, say } from "../words.js";
import { dailyCard } from "./daily.js";
import { grid } from "./tiles.js";

/** Gives the author of the whole page, if all its menus have the same one. */
export function pageAuthor() {
  const authors = new Set(DATA.menus.map((menu) => menu.author));
  return authors.size === 1 ? DATA.menus[0].author : null;
}

/**
 * @param {string} label
 * @param {Round} round
 */
const scoreLink = (label, round) => button({ class: "quiet" }, () => go(scorePlace(round)), label);

/** @param {Round} round */
function bestNote(round) {
  const { best } = round;
  return best ? say("best", { score: hundredths(best) }) : "";
}

/** @param {Round} round */
function playLevel(round) {
  round.goOn();
  go(nextPlace(round), { start: true });
}

/** @param {Round} round */
function levelCard(round) {
  const next = round.goesOnAt;
  const state = next === null ? say("shapes", { count: round.menu.deal ?? 0 }) : say("go_on_at", { number: next + 1 });
  const play = bigButton(isolated(capital(round.menu.title)), [state, bestNote(round)], () => playLevel(round));
  const hasFinishedRound = round.shapes.length > 0 && round.nextFrom() === null;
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
  const heading = html("summary", {}, html("h2", {}, isolated(title)), html("small", {}, dotted(byline, solved)));
  const card = html("details", { class: "card" }, heading, play, tiles, score);
  card.open = isOpen;
  return card;
}

/**
 * Gives all the menu's cards.
 * @param {Entry | undefined} visited The puzzle that was last on the screen, whose chapter and page are shown.
 */
export function cards(visited) {
  if (IS_DAILY) return [dailyCard(visited)];
  const levels = ROUNDS.filter(({ menu }) => menu.kind === "level");
  const sets = ROUNDS.filter(({ menu }) => menu.kind === "set");
  const openSet = visited?.round ?? sets.find((round) => round.nextFrom() !== null) ?? sets[0];
  const chapters = sets.map((round) => chapterCard(round, round === openSet, visited));
  if (!levels.length) return chapters;
  return [html("div", { class: "levels" }, ...levels.map(levelCard)), ...chapters];
}
