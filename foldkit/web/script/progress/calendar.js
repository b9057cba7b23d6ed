// The dates on which a daily page has a puzzle. It may leave days out, as a weekly column does.

/** @import { Day, Puzzle } from "../data.js" */
import { DATA } from "../data.js";
import { dateOf, today } from "./days.js";

/** The date of each puzzle, by its number. A page that is not daily has none. */
export const PUZZLE_DAYS = DATA.days;
export const IS_DAILY = PUZZLE_DAYS.length > 0;
export const FIRST_DAY = PUZZLE_DAYS[0];
export const LAST_DAY = PUZZLE_DAYS[PUZZLE_DAYS.length - 1];
export const LEAVES_DAYS_OUT = IS_DAILY && LAST_DAY - FIRST_DAY + 1 > PUZZLE_DAYS.length;

/** @param {Day} day */
const weekdayOf = (day) => dateOf(day).getUTCDay();

/** Beyond its own dates, a series that leaves days out is taken to keep to the weekdays of its last week. */
const WEEKDAYS = new Set(PUZZLE_DAYS.filter((day) => day > LAST_DAY - 7).map(weekdayOf));

/**
 * Gives a puzzle's date, or null if it has none.
 * @param {Puzzle} puzzle
 * @returns {Day | null}
 */
export const dayFor = ({ number }) => (IS_DAILY && number ? PUZZLE_DAYS[number - 1] : null);

/**
 * Gives the first date after this one on which a puzzle is due.
 * @param {Day} day
 */
export function nextDayAfter(day) {
  if (!LEAVES_DAYS_OUT) return day + 1;
  if (day >= FIRST_DAY && day < LAST_DAY) return PUZZLE_DAYS.find((each) => each > day) ?? LAST_DAY;
  let next = day + 1;
  while (next !== FIRST_DAY && !WEEKDAYS.has(weekdayOf(next))) next += 1;
  return next;
}

/** Gives the date of the puzzle to play now, which stands until the next is due. It is null outside the series. */
export function currentDay() {
  const now = today();
  const latest = PUZZLE_DAYS.filter((day) => day <= now).at(-1);
  return latest !== undefined && now < nextDayAfter(latest) ? latest : null;
}

/**
 * Says whether a puzzle of this date can still add to a streak: it is the current one, or a link opened it early.
 * @param {Day | null} day
 */
export const isCurrent = (day) => day !== null && today() < nextDayAfter(day);

/** Says whether a puzzle is due that this edition does not have. */
export const hasRunOut = () => IS_DAILY && today() >= nextDayAfter(LAST_DAY);
