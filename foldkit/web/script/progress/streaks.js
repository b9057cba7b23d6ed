// What the player did on each date of a daily page. It stands whatever the author later puts on that date.

/** @import { Day } from "../data.js" */
import { dayOf, isoDate, today } from "./days.js";
import { PUBLICATION } from "./publication.js";
import { keyOf, keysFrom, read, update } from "./store.js";

const DAYS = keyOf("day", PUBLICATION, "");

/** @param {Day} day */
export const wasPlayed = (day) => read(DAYS + isoDate(day)).played === true;

/** What was once so of a day stays so. @param {Day} day @param {{inTime: boolean, perfect: boolean}} feats */
export function noteDay(day, { inTime, perfect }) {
  update(DAYS + isoDate(day), { played: true, ...(inTime && { inTime }), ...(perfect && { perfect }) });
}

/** A streak is of days in a row that were solved in time. Today does not break it while there is still time. */
export function dailyFigures() {
  const figures = { streak: 0, longest: 0, played: 0, perfect: 0 };
  let [run, latest] = [0, Number.NaN];
  for (const key of keysFrom(DAYS)) {
    const { played, inTime, perfect } = read(key);
    if (played) figures.played += 1;
    if (played && perfect) figures.perfect += 1;
    if (!inTime) continue;
    const day = dayOf(key.slice(DAYS.length));
    [run, latest] = [day === latest + 1 ? run + 1 : 1, day];
    figures.longest = Math.max(figures.longest, run);
    if (day >= today() - 1) figures.streak = Math.max(figures.streak, run);
  }
  return figures;
}

export const streak = () => dailyFigures().streak;
