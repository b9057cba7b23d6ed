// The player's own calendar. Days are counted by their dates, never by hours, so a clock change moves nothing.

/** @import { Day } from "../data.js" */

const DAY = 86_400_000;

/** @returns {Day} */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
}

/** Read it with the `getUTC` methods. @param {Day} day */
export const dateOf = (day) => new Date(day * DAY);

/** @param {Intl.DateTimeFormatOptions} parts @returns {(day: Day) => string} */
function named(parts) {
  /** Made when first needed, since that is slow. @type {Intl.DateTimeFormat | undefined} */
  let format;
  return (day) => {
    format ??= new Intl.DateTimeFormat("en-GB", { ...parts, timeZone: "UTC" });
    return format.format(dateOf(day)).replace(",", "");
  };
}

export const dayName = named({ weekday: "long", day: "numeric", month: "long" });
export const dateName = named({ day: "numeric", month: "long", year: "numeric" });
export const monthName = named({ month: "long", year: "numeric" });
