// Puzzles as tiles, in a grid or a calendar. An unsolved one is a flat sheet; a solved one is folded.

/** @import { Day } from "../data.js" */
/** @import { Entry } from "../progress/contents.js" */
import { thumbnail } from "../board/figures.js";
import { button, enable, html } from "../dom.js";
import { go, shapePlace } from "../places.js";
import { ENTRIES } from "../progress/contents.js";
import { dateOf, today } from "../progress/days.js";
import { dateName, foldCount, monthName, say, weekdayName } from "../words.js";

const TILES_A_PAGE = 60;
const A_WEEK = [4, 5, 6, 7, 8, 9, 10]; // from the first Monday of 1970

/** @param {Entry} entry */
function statusOf({ round, index }) {
  const { solvedIn, fewest, begun, ending } = round.firstTry(index);
  if (solvedIn === fewest) return { kind: "solved perfect", words: say("solved_in_fewest") };
  if (solvedIn) return { kind: "solved", words: say("solved_in", { count: solvedIn }) };
  if (ending) return { kind: "tried", words: say("not_solved") };
  return begun ? { kind: "tried", words: say("begun") } : { kind: "new", words: say("not_played") };
}

/** @param {Entry} entry @param {number} number @param {string} label @param {string} caption */
function tile(entry, number, label, caption) {
  const { round, index, puzzle } = entry;
  const { kind, words } = statusOf(entry);
  const picture = kind.startsWith("solved") ? [thumbnail(round.mat, puzzle.solution)] : [];
  return button(
    { id: `tile-${entry.number}`, class: `tile ${kind}`, "aria-label": `${label}, ${words}` },
    () => go(shapePlace(round, index), { start: true }),
    html("span", { class: "picture" }, ...picture, html("b", {}, String(number))),
    caption && html("span", { class: "caption" }, ` ${caption}`),
  );
}

/** One page at a time, with buttons to turn them.
 * @param {number} count @param {number} first @param {(page: number) => {title: string, body: HTMLElement}} drawPage */
function paged(count, first, drawPage) {
  const [title, body] = [html("b", { "aria-live": "polite" }), html("div", {})];
  let page = first;
  const earlier = button({ class: "earlier", "aria-label": say("earlier") }, () => turnTo(page - 1));
  const later = button({ class: "later", "aria-label": say("later") }, () => turnTo(page + 1));
  /** @param {number} wanted */
  function turnTo(wanted) {
    page = Math.min(Math.max(wanted, 0), count - 1);
    const drawn = drawPage(page);
    title.textContent = drawn.title;
    body.replaceChildren(drawn.body);
    enable(earlier, page > 0);
    enable(later, page < count - 1);
  }
  turnTo(first);
  return html(
    "div",
    { class: count > 1 ? "pages" : "pages single" },
    html("div", { class: "pager" }, earlier, title, later),
    body,
  );
}

/** @param {Entry[]} entries @param {number} next The index of the one whose page is shown first. */
export function grid(entries, next) {
  return paged(Math.ceil(entries.length / TILES_A_PAGE), Math.floor(next / TILES_A_PAGE), (page) => {
    const shown = entries.slice(page * TILES_A_PAGE, (page + 1) * TILES_A_PAGE);
    const tiles = shown.map((entry) => {
      const { name, stored } = entry.puzzle;
      const caption = name ?? foldCount(stored.min_folds);
      return tile(entry, entry.number, `${entry.number} ${caption}`, caption);
    });
    const range = say("range", { first: shown[0].number, last: shown[shown.length - 1].number });
    return { title: entries.length > TILES_A_PAGE ? range : "", body: html("div", { class: "grid" }, ...tiles) };
  });
}

/** The months of the days that are open. @param {Day} firstDay @param {Day} lastDay @param {Day} shownDay */
export function calendar(firstDay, lastDay, shownDay) {
  const start = dateOf(firstDay);
  /** @param {Date} date */
  const pageOf = (date) =>
    12 * (date.getUTCFullYear() - start.getUTCFullYear()) + date.getUTCMonth() - start.getUTCMonth();
  /** @param {number} page */
  const firstOf = (page) => Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + page) / dateOf(1).getTime();
  return paged(pageOf(dateOf(lastDay)) + 1, pageOf(dateOf(shownDay)), (page) => {
    const cells = A_WEEK.map((day) => html("span", { class: "weekday", "aria-hidden": true }, weekdayName(day)));
    for (let day = firstOf(page); day < firstOf(page + 1); day++) {
      const number = dateOf(day).getUTCDate();
      const open = day >= firstDay && day <= lastDay;
      const cell = open
        ? tile(ENTRIES[day - firstDay], number, dateName(day), "")
        : html("span", { class: "closed", "aria-hidden": true }, String(number));
      if (day === today()) cell.setAttribute("aria-current", "date");
      if (number === 1) cell.style.gridColumn = String(dateOf(day).getUTCDay() || 7);
      cells.push(cell);
    }
    return { title: monthName(firstOf(page)), body: html("div", { class: "calendar" }, ...cells) };
  });
}
