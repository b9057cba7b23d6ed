// What the player did on each date of a daily page, and the figures that follow from that. The calendar's tiles and
// the figures both come from `playedDays`, so they agree, whatever puzzle the author later puts on a date.

/** @import { Day } from "../data.js" */
/** @import { History, OldDay, TryRecord } from "./history.js" */
import { FIRST_DAY, LAST_DAY, nextDayAfter } from "./calendar.js";
import { today } from "./days.js";
import { grouped } from "./history.js";
import { ourEditions } from "./publication.js";
import { currentHistory } from "./store.js";
import { earnsStar, outcomeOf, scoredTry, shortestMatch, wasPlayed } from "./tries.js";

/**
 * @typedef {object} PlayedDay
 * @property {Day} nextDay The date of the puzzle after it.
 * @property {boolean} inTime Whether it was solved in time for a streak.
 * @property {boolean} solved
 * @property {boolean} star
 * @property {boolean} isUnfinished Whether its first try can still go on.
 * @property {TryRecord | undefined} match The try that solved it in the fewest folds.
 */

/**
 * Gives the date on which the puzzle after this day's was due. The author may have left a day out since it was played,
 * and a day that had no puzzle breaks no streak.
 * @param {Day} day
 * @param {TryRecord[]} tries
 */
function nextDayOf(day, tries) {
  const dates = tries.map((record) => record.nextDay ?? day + 1);
  if (day >= FIRST_DAY && day <= LAST_DAY) dates.push(nextDayAfter(day));
  return Math.max(day + 1, ...dates);
}

/**
 * A puzzle is in time if it is begun before the next one comes, and solved by the end of that next one's date.
 * So whoever begins just before midnight may finish just after.
 * @param {TryRecord} record
 * @param {Day} nextDay
 */
function isInTime(record, nextDay) {
  if (record.old) return record.old.inTime === true;
  const { begunOn, playedOn = begunOn } = record;
  return outcomeOf(record).matched && begunOn < nextDay && playedOn <= nextDay;
}

/**
 * @param {Day} day
 * @param {TryRecord[]} tries
 * @param {OldDay[]} oldDays What earlier releases said of it.
 * @returns {PlayedDay}
 */
function sumUp(day, tries, oldDays) {
  const nextDay = nextDayOf(day, tries);
  const match = shortestMatch(tries);
  const scored = scoredTry(tries);
  const inTime = tries.some((record) => isInTime(record, nextDay)) || oldDays.some((old) => old.inTime);
  const star = tries.some((record) => earnsStar(record, record.fewest)) || oldDays.some((old) => old.star);
  return {
    nextDay,
    inTime,
    solved: match !== undefined || inTime || star,
    star,
    isUnfinished: scored !== undefined && !outcomeOf(scored).ending,
    match,
  };
}

/** @param {History} history */
function workOutDays(history) {
  const editions = ourEditions(history);
  const ourTries = history.all("try").filter((record) => editions.has(record.edition));
  const ourOldDays = history.all("old-day").filter((record) => editions.has(record.edition));
  const triesByDay = grouped(ourTries, (record) => record.day);
  const oldByDay = grouped(ourOldDays, (record) => record.day);

  const dates = new Set(oldByDay.keys());
  for (const record of ourTries) {
    if (record.day !== null && wasPlayed(record)) dates.add(record.day);
  }
  /** @type {Map<Day, PlayedDay>} */
  const days = new Map();
  for (const day of [...dates].sort((first, second) => first - second)) {
    days.set(day, sumUp(day, triesByDay.get(day) ?? [], oldByDay.get(day) ?? []));
  }
  return days;
}

/** Gives each date that the player has played, in order. */
export function playedDays() {
  const history = currentHistory();
  return history.remember("played days", () => workOutDays(history));
}

/**
 * Gives the player's streak, the longest streak, and how many days were played and starred. A streak is of puzzles in
 * a row that were solved in time. The current puzzle does not break it until the next one comes.
 */
export function dailyFigures() {
  const figures = { streak: 0, longest: 0, played: 0, stars: 0 };
  let inARow = 0;
  let dayToContinue = Number.NEGATIVE_INFINITY; // The date of the puzzle that would make the row longer.
  for (const [day, { inTime, star, nextDay }] of playedDays()) {
    figures.played += 1;
    if (star) figures.stars += 1;
    if (!inTime) continue;
    inARow = day <= dayToContinue ? inARow + 1 : 1;
    dayToContinue = nextDay;
    figures.longest = Math.max(figures.longest, inARow);
    const isAlive = today() < nextDayAfter(dayToContinue);
    if (isAlive) figures.streak = Math.max(figures.streak, inARow);
  }
  return figures;
}

export const streak = () => dailyFigures().streak;
