// Numbers and phrases as the page writes them.

/** @param {number} number @param {string} noun */
export const counted = (number, noun) => (number === 1 ? `1 ${noun}` : `${number} ${noun}s`);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} milliseconds */
export function minutes(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The phrases that are there, in a row. @param {...(string | false | null | undefined)} phrases */
export const dotted = (...phrases) => phrases.filter(Boolean).join(" · ");
