// Words, numbers and dates in the page's language. The texts are the `web` and `shape` parts of a wording.

/** @import { Crease, Day, Fold, Shape } from "./data.js" */
/** @import { Mat } from "./rules/mat.js" */
import { DATA } from "./data.js";
import { html } from "./dom.js";
import { currentDay, LEAVES_DAYS_OUT } from "./progress/calendar.js";
import { dateOf, today } from "./progress/days.js";
import { creaseOf, DIRECTIONS } from "./rules/mat.js";

/** @typedef {Record<string, string | number | Node>} Values What goes into a text's placeholders. */
/** @typedef {string | false | null | undefined} Optional A text that may be left out. */

const PLACEHOLDER = /\{([^{}]*)\}/;
const LOCALE = localeOf(document.documentElement.lang);
const IS_RIGHT_TO_LEFT = document.documentElement.dir === "rtl";
const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Our English is British, and so are the rules for a language that the browser does not know.
 * @param {string} tag
 */
function localeOf(tag) {
  if (tag === "en") return "en-GB";
  try {
    const [supported] = Intl.PluralRules.supportedLocalesOf(tag);
    return supported ?? "en-GB";
  } catch {
    return "en-GB";
  }
}

/**
 * Gives a function that writes numbers. A format is slow to make, so it is made when it is first needed.
 * @param {Intl.NumberFormatOptions} options
 * @returns {(value: number) => string}
 */
function numberWriter(options) {
  /** @type {Intl.NumberFormat | undefined} */
  let format;
  return (value) => {
    format ??= new Intl.NumberFormat(LOCALE, { ...options, numberingSystem: "latn" });
    return format.format(value);
  };
}

/**
 * Writes a date from the table that foldkit's pictures follow too. A browser's own formats differ from that table, and
 * for Persian or Thai they even use another calendar.
 * @param {string} form
 * @param {Day} day
 */
function writeDate(form, day) {
  const date = dateOf(day);
  const indexes = { weekday: (date.getUTCDay() + 6) % 7, day: date.getUTCDate() - 1, month: date.getUTCMonth() };
  const pieces = DATA.dates[form].map((part) => {
    if (typeof part === "string") return part;
    return part.field === "year" ? date.getUTCFullYear() : part.names[indexes[part.field]];
  });
  return pieces.join("");
}

export const numeral = numberWriter({});
export const tenths = numberWriter({ minimumFractionDigits: 1, maximumFractionDigits: 1 });
export const hundredths = numberWriter({ minimumFractionDigits: 2, useGrouping: false });
export const percent = numberWriter({ style: "percent" });

/** @param {Day} day */
export const dayName = (day) => writeDate("day", day);
/** @param {Day} day */
export const dateName = (day) => writeDate("date", day);
/** @param {Day} day */
export const monthName = (day) => writeDate("month", day);
/** @param {Day} day */
export const weekdayName = (day) => writeDate("weekday", day);

/**
 * Keeps a text in its own direction among others, wherever right-to-left text is involved. An author's titles and
 * names may be in any script, whatever the page's language.
 * @param {string} text
 */
export function isolated(text) {
  const mixesDirections = IS_RIGHT_TO_LEFT || RIGHT_TO_LEFT_LETTER.test(text);
  return text && mixesDirections ? `\u2068${text}\u2069` : text;
}

/**
 * Writes a time as a clock shows it, such as "1:05".
 * @param {number} milliseconds
 */
export function clockTime(milliseconds) {
  const allSeconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(allSeconds / 60);
  const seconds = String(allSeconds % 60).padStart(2, "0");
  return `${minutes}:${seconds}`;
}

/** @param {string[]} items */
export const listing = (items) => new Intl.ListFormat(LOCALE, { type: "unit", style: "short" }).format(items);

/**
 * Joins labels with dots between them.
 * @param {...Optional} labels
 */
export function dotted(...labels) {
  const present = labels.filter(Boolean).map(String);
  return present.map(isolated).join(" · ");
}

/** @param {...Optional} texts */
export const sentences = (...texts) => texts.filter(Boolean).join(" ");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toLocaleUpperCase(LOCALE) + text.slice(1);

/**
 * Gives a text in its right plural form, which goes by `count` or else by the text's first number.
 * @param {string} key
 * @param {Values} values
 */
function pluralForm(key, values) {
  const forms = DATA.words[key];
  if (typeof forms === "string") return forms;
  const names = ["count", ...forms.other.split(PLACEHOLDER)];
  const candidates = names.map((name) => values[name]);
  const count = candidates.find((value) => typeof value === "number") ?? 0;
  const rules = new Intl.PluralRules(forms.language ?? LOCALE);
  return forms[rules.select(count)] ?? forms.other;
}

/**
 * Gives a placeholder's value as it is shown. A whole number that is no count, such as a year, has no separators.
 * @param {string} name
 * @param {Values} values
 */
function shownValue(name, values) {
  const value = values[name];
  if (typeof value === "string") return isolated(value);
  if (typeof value !== "number") return value;
  return name === "count" || !Number.isInteger(value) ? numeral(value) : String(value);
}

/**
 * Gives the pieces of a text, with values in the places of its placeholders.
 * @param {string} text
 * @param {Values} values
 */
function filledIn(text, values) {
  // No line may break at the spaces that French puts round its punctuation.
  const tied = text.replace(/ ([:;?!»%])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
  return tied.split(PLACEHOLDER).map((piece, index) => {
    const isPlaceholder = index % 2 === 1;
    return isPlaceholder ? shownValue(piece, values) : piece;
  });
}

/**
 * Gives one of the wording's texts, with values in it.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  const withoutBold = pluralForm(key, values).replaceAll("**", "");
  return filledIn(withoutBold, values).join("");
}

/**
 * Gives a text as the children of an element. It may open with **bold words**.
 * @param {string} text
 * @param {Values} values
 */
function paragraph(text, values) {
  if (!text.includes("**")) return filledIn(text, values);
  const [, lead, rest] = text.split("**");
  return [html("b", {}, ...filledIn(lead, values)), ...filledIn(rest, values)];
}

/**
 * Gives each element of page.html the text that its `data-say` names, and the label that its `data-label` names.
 * @param {Values} values
 */
export function sayFixedTexts(values) {
  for (const element of document.querySelectorAll("[data-say]")) {
    const key = element.getAttribute("data-say") ?? "";
    element.replaceChildren(...paragraph(pluralForm(key, values), values));
    if (!element.textContent) element.setAttribute("hidden", "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const key = element.getAttribute("data-label") ?? "";
    element.setAttribute("aria-label", say(key));
  }
}

/** @param {number} count */
export const foldCount = (count) => say("shape.folds", { count });

/**
 * Names a streak. Where the calendar leaves days out, it is one of puzzles and not of days.
 * @param {number} count
 */
export const streakName = (count) => say(LEAVES_DAYS_OUT ? "in_a_row" : "streak", { count });

/** Says how a streak is kept. */
export const streakRule = () => say(LEAVES_DAYS_OUT ? "streak_rule_in_a_row" : "streak_rule");

/** Names a daily page's current puzzle. In a weekly column, that may have come some days ago. */
export const currentShapeName = () => (currentDay() === today() ? say("todays_shape") : say("latest_shape"));

/**
 * Gives one of eight texts whose keys end in the part that a fold lifts, such as `lift_upper_left`.
 * @param {string} stem
 * @param {Fold} fold
 */
export function sayForPart(stem, [part], values = {}) {
  const ending = DATA.parts[part].replace("-", "_");
  return say(`${stem}_${ending}`, values);
}

/**
 * Names a crease, as in "the rising diagonal through c6".
 * @param {Mat} mat
 * @param {Shape} paper
 * @param {Crease} crease
 */
export function creaseName(mat, paper, crease, stem = "shape.crease") {
  const [direction] = crease;
  return say(`${stem}_${DIRECTIONS[direction]}`, { place: mat.placeName(paper, crease) });
}

/**
 * Gives a sentence that says how to make a fold.
 * @param {Mat} mat
 * @param {Shape} paper
 * @param {Fold} fold
 */
export function instruction(mat, paper, fold) {
  const crease = creaseName(mat, paper, creaseOf(fold));
  return sayForPart("shape.fold", fold, { crease });
}
