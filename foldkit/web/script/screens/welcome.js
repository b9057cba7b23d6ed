// The menu: the levels, the sets as chapters, or the days of a daily page.

/** @import { Entry } from "../progress/contents.js" */
/** @import { Round } from "../progress/round.js" */
import { thumbnail } from "../board/figures.js";
import { DATA } from "../data.js";
import { button, byId, download, fill, html, onClicks, showScreen } from "../dom.js";
import { settle } from "../input/presses.js";
import { go, nextPlace, scorePlace } from "../places.js";
import { ENTRIES, entryOn, LESSONS, ROUNDS } from "../progress/contents.js";
import { isoDate, today } from "../progress/days.js";
import { loadProgress, progressFile } from "../progress/file.js";
import { keepSetting, setting } from "../progress/player.js";
import { storageWorks } from "../progress/store.js";
import { dailyFigures, wasPlayed } from "../progress/streaks.js";
import { capital, dateName, dayName, dotted, figure, hundredths, percent, say } from "../words.js";
import { openHelp, startLessons } from "./help.js";
import { saveResult } from "./summary.js";
import { calendar, grid } from "./tiles.js";

const timedSwitch = /** @type {HTMLInputElement} */ (byId("welcome-timed"));
const chooser = /** @type {HTMLInputElement} */ (byId("chooser"));
const AUTHOR = DATA.menus.every(({ author }) => author === DATA.menus[0].author) && DATA.menus[0].author;

/** The puzzle that was last on the screen. The menu opens at its chapter and its page. @type {Entry | undefined} */
let visited;

/** @param {Round} round @param {number | undefined} index None for its summary. */
export function rememberVisit(round, index) {
  if (index === undefined && visited?.round === round) return;
  visited = ENTRIES.find((entry) => entry.round === round && entry.index === (index ?? 0));
}

/** @param {string} label @param {string[]} notes @param {() => void} action */
const bigButton = (label, notes, action) =>
  button({ class: "primary" }, action, label, ...notes.filter(Boolean).map((note) => html("small", {}, ` ${note}`)));

/** @param {string} label @param {Round} round */
const scoreLink = (label, round) => button({ class: "quiet" }, () => go(scorePlace(round)), label);

/** @param {Round} round */
function bestNote(round) {
  const best = round.judge();
  return best ? say("best", { score: hundredths(best) }) : "";
}

/** @param {Round} round */
function levelCard(round) {
  const next = round.nextFrom();
  const state = next === null ? say("shapes", { count: round.menu.deal ?? 0 }) : say("go_on_at", { number: next + 1 });
  const play = bigButton(capital(round.menu.title), [state, bestNote(round)], () => {
    if (round.nextFrom() === null) round.renew();
    go(nextPlace(round), { start: true });
  });
  const finished = next === null && round.shapes.length > 0;
  return html("div", { class: "level" }, play, finished ? scoreLink(say("last_round"), round) : "");
}

/** @param {Round} round @param {boolean} open */
function chapter(round, open) {
  const { title, author } = round.menu;
  const entries = ENTRIES.filter((entry) => entry.round === round);
  const [next, attempts] = [round.nextFrom(), round.attempts];
  const begun = attempts.some((attempt) => attempt.begun);
  const onward = next === null ? say("see_score") : capital(say("go_on_at", { number: entries[next].number }));
  const play = bigButton(begun ? onward : say("play"), [bestNote(round)], () => go(nextPlace(round), { start: true }));
  const solved = say("solved_of", { count: attempts.filter((each) => each.solvedIn).length, total: entries.length });
  const tiles = grid(entries, visited?.round === round ? visited.index : (next ?? 0));
  const score = begun && next !== null ? scoreLink(say("score_so_far"), round) : "";
  if (ROUNDS.length === 1) {
    return html("div", { class: "card" }, play, html("p", { class: "aside" }, solved), tiles, score);
  }
  const facts = dotted(!AUTHOR && author && say("by", { author }), solved);
  const heading = html("summary", {}, html("h2", {}, title), html("small", {}, facts));
  return html("details", open ? { class: "card", open } : { class: "card" }, heading, play, tiles, score);
}

function tally() {
  const { streak, longest, played, perfect } = dailyFigures();
  const figures = [
    [figure(streak), say("tally_streak", { count: streak })],
    [figure(longest), say("tally_longest", { count: longest })],
    [figure(played), say("tally_played", { count: played })],
    [percent(perfect / (played || 1)), say("tally_fewest")],
  ];
  return html("div", { class: "tally" }, ...figures.map(([value, name]) => html("p", {}, html("b", {}, value), name)));
}

/** A result holds one size of sheet, and only the days that were played. @param {Round} round */
function resultLink(round) {
  const played = () => round.attempts.filter((attempt) => attempt.begun);
  const label = ROUNDS.length > 1 ? say("save_sheet_result", { size: round.menu.header.sheet }) : say("save_result");
  return played().length ? button({ class: "quiet" }, () => saveResult(round, played()), label) : "";
}

/** @param {number} firstDay */
function days(firstDay) {
  const lastDay = firstDay + ENTRIES.length - 1;
  const latest = Math.min(wasPlayed(today() + 1) ? today() + 1 : today(), lastDay);
  const coming = say("first_day", { date: dateName(firstDay) });
  if (latest < firstDay) return html("p", { class: "card lead" }, coming);
  const top = entryOn(today())
    ? bigButton(say("todays_shape"), [dayName(today())], () => go("", { start: true }))
    : html("p", { class: "lead" }, today() < firstDay ? coming : say("last_day", { date: dateName(lastDay) }));
  const months = calendar(firstDay, latest, visited?.day ?? latest);
  return html("div", { class: "card" }, top, tally(), months, ...ROUNDS.map(resultLink));
}

function offers() {
  if (DATA.daily !== null) return [days(DATA.daily)];
  const levels = ROUNDS.filter(({ menu }) => menu.kind === "level").map(levelCard);
  const sets = ROUNDS.filter(({ menu }) => menu.kind === "set");
  const current = visited?.round ?? sets.find((round) => round.nextFrom() !== null) ?? sets[0];
  const chapters = sets.map((round) => chapter(round, round === current));
  return levels.length ? [html("div", { class: "levels" }, ...levels), ...chapters] : chapters;
}

/** @param {string} notice Why the player is here, if a link led nowhere. */
export function showWelcome(notice = "") {
  const arriving = byId("welcome").hidden && Boolean(document.body.dataset.screen);
  const forgetful = say(DATA.daily === null ? "forgetful" : "forgetful_daily");
  const byline = AUTHOR ? say("by", { author: AUTHOR }) : "";
  fill({ notice, byline, forgetful: storageWorks() ? "" : forgetful, loaded: "" });
  byId("learn").hidden = setting("welcomed");
  timedSwitch.checked = !setting("untimed");
  byId("menus").replaceChildren(...offers());
  showScreen("welcome");
  const tile = notice ? null : document.getElementById(`tile-${visited?.number}`);
  if (arriving) (tile ?? byId("menus").querySelector("button"))?.focus({ preventScroll: !tile });
}

async function loadChosenFile() {
  const file = chooser.files?.[0];
  if (!file) return;
  const outcome = await loadProgress(file);
  chooser.value = "";
  showWelcome();
  fill({ loaded: say(outcome) });
  byId("loaded").scrollIntoView({ block: "nearest" });
}

export function bindWelcome() {
  const { solution } = DATA.lessons.puzzles[DATA.lessons.puzzles.length - 1];
  const stages = [...solution.keys(), solution.length].map((done) => thumbnail(LESSONS.mat, solution.slice(0, done)));
  const logo = document.querySelector(".logo");
  byId("emblem").append(...stages);
  byId("cover-emblem").append(logo?.cloneNode() ?? thumbnail(LESSONS.mat, solution.slice(0, 1)));
  onClicks({
    learn: startLessons,
    "welcome-help": openHelp,
    load: () => chooser.click(),
    save() {
      settle();
      download(`foldkit-progress-${isoDate(today())}.json`, progressFile());
    },
  });
  chooser.addEventListener("change", loadChosenFile);
  timedSwitch.addEventListener("change", () => keepSetting("untimed", !timedSwitch.checked));
}
