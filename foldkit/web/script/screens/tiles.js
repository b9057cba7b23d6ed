// Puzzles as tiles, in a grid or a calendar. An unsolved one is a flat sheet; a solved one is folded.

/** @import { Entry } from "../progress/contents.js" */
import { thumbnail } from "../board/figures.js";
import { button, enable, html } from "../dom.js";
import { go, shapePlace } from "../places.js";
import { ENTRIES } from "../progress/contents.js";
import { dateName, dateOf, monthName, today } from "../progress/days.js";
import { historyOf } from "../progress/player.js";
import { counted } from "../words.js";

const TILES_A_PAGE = 60;
const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/** @param {Entry} entry */
function statusOf({ round, index, puzzle }) {
  const { folds } = historyOf(puzzle);
  if (folds === puzzle.stored.min_folds) return { kind: "solved perfect", words: "solved in the fewest folds" };
  if (folds) return { kind: "solved", words: `solved in ${counted(folds, "fold")}` };
  const { begun, ending } = round.firstTry(index);
  if (ending) return { kind: "tried", words: "not solved" };
  return begun ? { kind: "tried", words: "begun" } : { kind: "new", words: "not played" };
}

/** @param {Entry} entry @param {number} number @param {string} label @param {string} caption */
function tile(entry, number, label, caption) {
  const { round, index, puzzle } = entry;
  const { kind, words } = statusOf(entry);
  const picture = kind.startsWith("solved") ? [thumbnail(round.mat, puzzle.solution)] : [];
  return button(
    { class: `tile ${kind}`, "aria-label": `${label}, ${words}` },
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
  const earlier = button({ class: "earlier", "aria-label": "Earlier" }, () => turnTo(page - 1));
  const later = button({ class: "later", "aria-label": "Later" }, () => turnTo(page + 1));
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
      const caption = name ?? counted(stored.min_folds, "fold");
      return tile(entry, entry.number, `${entry.number} ${caption}`, caption);
    });
    return { title: `${shown[0].number} to ${shown.at(-1)?.number}`, body: html("div", { class: "grid" }, ...tiles) };
  });
}

/** The months from the first puzzle's to the latest that is open. @param {number} firstDay */
export function calendar(firstDay) {
  const lastDay = Math.min(today(), firstDay + ENTRIES.length - 1);
  const [start, end] = [dateOf(firstDay), dateOf(lastDay)];
  const months = 12 * (end.getUTCFullYear() - start.getUTCFullYear()) + end.getUTCMonth() - start.getUTCMonth() + 1;
  /** @param {number} page */
  const firstOf = (page) => Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + page) / dateOf(1).getTime();
  return paged(months, months - 1, (page) => {
    const cells = WEEKDAYS.map((name) => html("span", { class: "weekday", "aria-hidden": true }, name));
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
