// The player's own calendar. Days are counted by their dates, never by hours, so a clock change moves nothing.

/** @import { Day } from "../data.js" */

const DAY_MILLISECONDS = 86_400_000;

/** A link opens a puzzle this many days early, since its sender's date may be ahead of the player's. */
export const GRACE = 1;

/** @returns {Day} */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MILLISECONDS;
}

/**
 * Gives a day as a date, to be read with the `getUTC` methods.
 * @param {Day} day
 */
export const dateOf = (day) => new Date(day * DAY_MILLISECONDS);

/**
 * Writes a day as in 2027-03-16.
 * @param {Day} day
 */
export const isoDate = (day) => dateOf(day).toISOString().slice(0, 10);

/**
 * Reads a date such as 2027-03-16. It gives NaN if the text is no date.
 * @param {string} text
 * @returns {Day}
 */
export const dayOf = (text) => Date.parse(text) / DAY_MILLISECONDS;
