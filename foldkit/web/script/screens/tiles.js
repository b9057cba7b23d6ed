// Puzzles as tiles, in a grid or a calendar. An unsolved one is a flat sheet, and a solved one is folded.

/** @import { Day } from "../data.js" */
/** @import { Entry } from "../progress/contents.js" */
import { thumbnail } from "../board/figures.js";
import { button, enable, html } from "../dom.js";
import { go, shapePlace } from "../places.js";
import { ENTRIES } from "../progress/contents.js";
import { dateOf, today } from "../progress/days.js";
import { dateName, foldCount, monthName, say, weekdayName } from "../words.js";

const TILES_A_PAGE = 60;
/** These days, from the first Monday of 1970, give the calendar's columns their names. */
const A_WEEK = [4, 5, 6, 7, 8, 9, 10];

/**
 * Gives the classes and the words that say what has become of a puzzle.
 * @param {Entry} entry
 */
function statusOf({ round, index }) {
  const { solvedIn, fewest, begun, ending } = round.firstTry(index);
  if (solvedIn === fewest) return { classes: "solved perfect", words: say("solved_in_fewest") };
  if (solvedIn) return { classes: "solved", words: say("solved_in", { count: solvedIn }) };
  if (ending) return { classes: "tried", words: say("not_solved") };
  if (begun) return { classes: "tried", words: say("begun") };
  return { classes: "new", words: say("not_played") };
}

/**
 * @param {Entry} entry
 * @param {object} texts
 * @param {number} texts.number It stands on the sheet.
 * @param {string} texts.label It names the tile to a screen reader.
 * @param {string} [texts.caption] It stands under the tile.
 */
function tile(entry, { number, label, caption }) {
  const { round, index, puzzle } = entry;
  const { classes, words } = statusOf(entry);
  const picture = html("span", { class: "picture" }, html("b", {}, String(number)));
  if (classes.startsWith("solved")) picture.prepend(thumbnail(round.mat, puzzle.solution));
  const attributes = { id: `tile-${entry.number}`, class: `tile ${classes}`, "aria-label": `${label}, ${words}` };
  const element = button(attributes, () => go(shapePlace(round, index), { start: true }), picture);
  if (caption) element.append(html("span", { class: "caption" }, ` ${caption}`));
  return element;
}

/**
 * Shows one page at a time, with buttons to turn them.
 * @param {number} pageCount
 * @param {number} firstShown
 * @param {(page: number) => {title: string, body: HTMLElement}} drawPage
 */
function paged(pageCount, firstShown, drawPage) {
  let page = firstShown;
  const title = html("b", { "aria-live": "polite" });
  const body = html("div", {});
  const earlier = button({ class: "earlier", "aria-label": say("earlier") }, () => turnTo(page - 1));
  const later = button({ class: "later", "aria-label": say("later") }, () => turnTo(page + 1));

  /** @param {number} wanted */
  function turnTo(wanted) {
    page = Math.min(Math.max(wanted, 0), pageCount - 1);
    const drawn = drawPage(page);
    title.textContent = drawn.title;
    body.replaceChildren(drawn.body);
    enable(earlier, page > 0);
    enable(later, page < pageCount - 1);
  }

  turnTo(firstShown);
  const pager = html("div", { class: "pager" }, earlier, title, later);
  return html("div", { class: pageCount > 1 ? "pages" : "pages single" }, pager, body);
}

/** @param {Entry} entry */
function gridTile(entry) {
  const { number, puzzle } = entry;
  const caption = puzzle.name ?? foldCount(puzzle.stored.min_folds);
  return tile(entry, { number, label: `${number} ${caption}`, caption });
}

/**
 * Shows a set's puzzles.
 * @param {Entry[]} entries
 * @param {number} shownIndex The index of the entry whose page is shown first.
 */
export function grid(entries, shownIndex) {
  const pageCount = Math.ceil(entries.length / TILES_A_PAGE);
  return paged(pageCount, Math.floor(shownIndex / TILES_A_PAGE), (page) => {
    const shown = entries.slice(page * TILES_A_PAGE, (page + 1) * TILES_A_PAGE);
    const range = say("range", { first: shown[0].number, last: shown[shown.length - 1].number });
    return {
      title: pageCount > 1 ? range : "",
      body: html("div", { class: "grid" }, ...shown.map(gridTile)),
    };
  });
}

/**
 * Gives the month of a day, counted from January 1970.
 * @param {Day} day
 */
function monthOf(day) {
  const date = dateOf(day);
  return 12 * (date.getUTCFullYear() - 1970) + date.getUTCMonth();
}

/**
 * @param {number} month Counted from January 1970.
 * @returns {Day}
 */
const firstOfMonth = (month) => Date.UTC(1970, month) / dateOf(1).getTime();

/**
 * @param {Day} day
 * @param {Entry | undefined} entry The day's puzzle, if it has one that can be played yet.
 */
function calendarCell(day, entry) {
  const date = dateOf(day);
  const number = date.getUTCDate();
  const cell = entry
    ? tile(entry, { number, label: dateName(day) })
    : html("span", { class: "closed", "aria-hidden": true }, String(number));
  if (day === today()) cell.setAttribute("aria-current", "date");
  if (number === 1) cell.style.gridColumn = String(date.getUTCDay() || 7);
  return cell;
}

/**
 * Shows the months of the days that can be played.
 * @param {Day} firstDay
 * @param {Day} lastDay
 * @param {Day} shownDay The day whose month is shown first.
 */
export function calendar(firstDay, lastDay, shownDay) {
  const firstMonth = monthOf(firstDay);
  const monthCount = monthOf(lastDay) - firstMonth + 1;
  return paged(monthCount, monthOf(shownDay) - firstMonth, (page) => {
    const month = firstMonth + page;
    const cells = A_WEEK.map((day) => html("span", { class: "weekday", "aria-hidden": true }, weekdayName(day)));
    for (let day = firstOfMonth(month); day < firstOfMonth(month + 1); day++) {
      const entry = day <= lastDay ? ENTRIES[day - firstDay] : undefined;
      cells.push(calendarCell(day, entry));
    }
    return { title: monthName(firstOfMonth(month)), body: html("div", { class: "calendar" }, ...cells) };
  });
}
