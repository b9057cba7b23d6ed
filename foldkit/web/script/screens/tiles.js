// Puzzles as tiles, in a grid or a calendar. An unsolved one is a flat sheet, and a solved one is folded.

/** @import { Day } from "../data.js" */
/** @import { Entry } from "../progress/contents.js" */
/** @import { TryRecord } from "../progress/history.js" */
import { thumbnail } from "../board/figures.js";
import { button, enable, html } from "../dom.js";
import { go, shapePlace } from "../places.js";
import { FIRST_DAY } from "../progress/calendar.js";
import { entryOn } from "../progress/contents.js";
import { dateOf, today } from "../progress/days.js";
import { playedDays } from "../progress/streaks.js";
import { outcomeOf } from "../progress/tries.js";
import { Mat, parseMove } from "../rules/mat.js";
import { dateName, foldCount, monthName, say, weekdayName } from "../words.js";

const TILES_A_PAGE = 60;
/** These days, from the first Monday of 1970, give the calendar's columns their names. */
const A_WEEK = [4, 5, 6, 7, 8, 9, 10];

/**
 * What a tile shows of its puzzle.
 * @typedef {object} Status
 * @property {string} classes
 * @property {string} words
 * @property {SVGElement} [picture] The folded paper of a puzzle that has been solved.
 */

/**
 * @param {boolean} hasStar
 * @param {number} folds It is 0 if an earlier release did not keep it.
 * @param {SVGElement} picture
 * @returns {Status}
 */
function solvedStatus(hasStar, folds, picture) {
  if (hasStar) return { classes: "solved perfect", words: say("solved_in_fewest"), picture };
  return { classes: "solved", words: folds ? say("solved_in", { count: folds }) : say("solved"), picture };
}

/** @param {boolean} isUnfinished */
const triedStatus = (isUnfinished) => ({ classes: "tried", words: isUnfinished ? say("begun") : say("not_solved") });

const newStatus = () => ({ classes: "new", words: say("not_played", { count: 1 }) });

/**
 * @param {Entry} entry
 * @returns {Status}
 */
function puzzleStatus({ round, index, puzzle }) {
  const { hasStar, solvedIn, begun, ending } = round.firstTry(index);
  if (solvedIn) return solvedStatus(hasStar, solvedIn, thumbnail(round.mat, puzzle.solution));
  return begun ? triedStatus(!ending) : newStatus();
}

/**
 * Draws the paper as a try left it. The page need not have its puzzle, whose id gives the sizes of sheet and mat.
 * @param {TryRecord} record
 */
function paperOf(record) {
  const [, sheet, size] = /^v\d+s(\d)m(\d\d?)-/.exec(record.puzzle) ?? [];
  const folds = [];
  for (const move of outcomeOf(record).moves) {
    const fold = parseMove(move);
    if (fold) folds.push(fold);
    else folds.splice(move === "undo" ? -1 : 0);
  }
  const isSound = Number(size) >= Number(sheet);
  return isSound ? thumbnail(new Mat(Number(sheet), Number(size)), folds) : null;
}

/**
 * A day's tile shows what the player did on that date, even if the author has since given it another puzzle.
 * @param {Entry} entry
 * @param {Day} day
 * @returns {Status}
 */
function dayStatus({ round, puzzle }, day) {
  const played = playedDays().get(day);
  if (!played) return newStatus();
  const { solved, star, match, isUnfinished } = played;
  if (!solved) return triedStatus(isUnfinished);
  const picture = match?.puzzle === puzzle.stored.id ? thumbnail(round.mat, puzzle.solution) : match && paperOf(match);
  return solvedStatus(star, match ? outcomeOf(match).folds : 0, picture ?? thumbnail(round.mat, []));
}

/**
 * @param {Entry} entry
 * @param {object} texts
 * @param {number} texts.number It stands on the sheet.
 * @param {string} texts.label It names the tile to a screen reader.
 * @param {string} [texts.caption] It stands under the tile.
 */
function tile(entry, { number, label, caption }) {
  const { round, index, day } = entry;
  const { classes, words, picture } = day === null ? puzzleStatus(entry) : dayStatus(entry, day);
  const face = html("span", { class: "picture" }, picture ?? "", html("b", {}, String(number)));
  const attributes = { id: `tile-${entry.number}`, class: `tile ${classes}`, "aria-label": `${label}, ${words}` };
  // Looking through the calendar must not start a clock, so a day opens under its cover.
  const element = button(attributes, () => go(shapePlace(round, index), { start: day === null }), face);
  if (caption) element.append(html("span", { class: "caption", dir: "auto" }, ` ${caption}`));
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
    const body = html("div", { class: "grid" }, ...shown.map(gridTile));
    const words = shown.flatMap(({ puzzle }) => (puzzle.name ?? "").split(/[ -]/));
    const longestWord = Math.max(...words.map((word) => word.length));
    body.style.setProperty("--letters", String(longestWord));
    return { title: pageCount > 1 ? range : "", body };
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
 * Heads a column of the calendar. Some languages have no short names for the weekdays, and get smaller type.
 * @param {Day} day
 */
function weekdayHeading(day) {
  const areLong = A_WEEK.some((each) => weekdayName(each).length > 4);
  return html("span", { class: areLong ? "weekday long" : "weekday", "aria-hidden": true }, weekdayName(day));
}

/**
 * Shows the months of the days that can be played.
 * @param {Day} lastDay The last day that has come.
 * @param {Day} shownDay The day whose month is shown first.
 */
export function calendar(lastDay, shownDay) {
  const firstMonth = monthOf(FIRST_DAY);
  const monthCount = monthOf(lastDay) - firstMonth + 1;
  return paged(monthCount, monthOf(shownDay) - firstMonth, (page) => {
    const month = firstMonth + page;
    const cells = A_WEEK.map(weekdayHeading);
    for (let day = firstOfMonth(month); day < firstOfMonth(month + 1); day++) {
      const entry = day <= lastDay ? entryOn(day) : undefined;
      cells.push(calendarCell(day, entry));
    }
    return { title: monthName(firstOfMonth(month)), body: html("div", { class: "calendar" }, ...cells) };
  });
}
