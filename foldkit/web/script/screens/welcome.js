// The menu: the levels, the sets as chapters, or the days of a daily page.

/** @import { Round } from "../progress/round.js" */
import { thumbnail } from "../board/figures.js";
import { DATA } from "../data.js";
import { button, byId, fill, html, onClicks, showScreen } from "../dom.js";
import { go, nextPlace, scorePlace } from "../places.js";
import { ENTRIES, LESSONS, ROUNDS, streak, todaysEntry } from "../progress/contents.js";
import { dateName, dayName, today } from "../progress/days.js";
import { best, historyOf, keepSetting, setting } from "../progress/player.js";
import { storageWorks } from "../progress/store.js";
import { capital, counted, dotted } from "../words.js";
import { openHelp, startLessons } from "./help.js";
import { calendar, grid } from "./tiles.js";

const timedSwitch = /** @type {HTMLInputElement} */ (byId("welcome-timed"));

/** @param {string} label @param {string[]} notes @param {() => void} action */
const bigButton = (label, notes, action) =>
  button({ class: "primary" }, action, label, ...notes.filter(Boolean).map((note) => html("small", {}, ` ${note}`)));

/** @param {string} label @param {Round} round */
const scoreLink = (label, round) => button({ class: "quiet" }, () => go(scorePlace(round)), label);

/** @param {Round} round */
const bestNote = ({ menu }) => (best(menu) ? `best ${best(menu).toFixed(2)}` : "");

/** @param {Round} round */
const solvedIn = (round) => round.shapes.filter((puzzle) => historyOf(puzzle).folds).length;

/** @param {Round} round */
function levelCard(round) {
  const next = round.nextFrom();
  const state = next === null ? counted(round.menu.deal ?? 0, "shape") : `go on at ${next + 1}`;
  const play = bigButton(capital(round.menu.name), [state, bestNote(round)], () => {
    if (round.nextFrom() === null) round.renew();
    go(nextPlace(round), { start: true });
  });
  const finished = next === null && round.shapes.length > 0;
  return html("div", { class: "level" }, play, finished ? scoreLink("Last round", round) : "");
}

/** @param {Round} round @param {boolean} open */
function chapter(round, open) {
  const { name, author, puzzles } = round.menu;
  const entries = ENTRIES.filter((entry) => entry.round === round);
  const next = round.nextFrom();
  const begun = round.attempts.some((attempt) => attempt.begun);
  const onward = next === null ? "See your score" : `Go on at ${entries[next].number}`;
  const play = bigButton(begun ? onward : "Play", [bestNote(round)], () => go(nextPlace(round), { start: true }));
  const solved = `${solvedIn(round)} of ${puzzles.length} solved`;
  const tiles = grid(entries, next ?? 0);
  const score = begun && next !== null ? scoreLink("Your score so far", round) : "";
  if (ROUNDS.length === 1)
    return html("div", { class: "card" }, play, html("p", { class: "aside" }, solved), tiles, score);
  const heading = html(
    "summary",
    {},
    html("h2", {}, name),
    html("small", {}, dotted(author && `by ${author}`, solved)),
  );
  return html("details", open ? { class: "card", open } : { class: "card" }, heading, play, tiles, score);
}

/** @param {number} firstDay */
function days(firstDay) {
  if (today() < firstDay) {
    return html("p", { class: "card lead" }, `The first shape comes on ${dateName(firstDay)}.`);
  }
  const top = todaysEntry()
    ? bigButton("Today’s shape", [dayName(today())], () => go("", { start: true }))
    : html("p", { class: "lead" }, `The last shape came on ${dateName(firstDay + ENTRIES.length - 1)}.`);
  const open = ROUNDS.filter((round) => round.shapes.length);
  /** @param {number} value @param {string} name */
  const figure = (value, name) => html("p", {}, html("b", {}, String(value)), ` ${name}`);
  const solved = open.reduce((sum, round) => sum + solvedIn(round), 0);
  const tally = html("div", { class: "tally" }, figure(streak(), "day streak"), figure(solved, "solved"));
  const scores = open.map((round) =>
    scoreLink(ROUNDS.length > 1 ? `Scores: ${round.menu.name}` : "Your scores", round),
  );
  return html("div", { class: "card" }, top, tally, calendar(firstDay), ...scores);
}

function offers() {
  if (DATA.daily !== null) return [days(DATA.daily)];
  const levels = ROUNDS.filter(({ menu }) => menu.kind === "level").map(levelCard);
  const sets = ROUNDS.filter(({ menu }) => menu.kind === "set");
  const current = sets.find((round) => round.nextFrom() !== null) ?? sets[0];
  const chapters = sets.map((round) => chapter(round, round === current));
  return levels.length ? [html("div", { class: "levels" }, ...levels), ...chapters] : chapters;
}

/** @param {string} notice Why the player is here, if a link led nowhere. */
export function showWelcome(notice = "") {
  const arriving = byId("welcome").hidden && Boolean(document.body.dataset.screen);
  const author = ROUNDS.length === 1 && ROUNDS[0].menu.author;
  fill({ notice, byline: author ? `by ${author}` : "" });
  byId("forgetful").hidden = storageWorks();
  byId("learn").hidden = setting("welcomed");
  timedSwitch.checked = !setting("untimed");
  byId("menus").replaceChildren(...offers());
  showScreen("welcome");
  if (arriving) byId("menus").querySelector("button")?.focus({ preventScroll: true });
}

export function bindWelcome() {
  const { solution } = DATA.lessons.puzzles[DATA.lessons.puzzles.length - 1];
  const stages = [...solution.keys(), solution.length].map((done) => thumbnail(LESSONS.mat, solution.slice(0, done)));
  byId("emblem").append(...stages);
  byId("cover-emblem").append(thumbnail(LESSONS.mat, solution.slice(0, 1)));
  onClicks({ learn: startLessons, "welcome-help": openHelp });
  timedSwitch.addEventListener("change", () => keepSetting("untimed", !timedSwitch.checked));
}
