// Words, numbers and dates in the page's language. The texts are the `web` and `shape` parts of a wording.

/** @import { Crease, Day, Fold, Shape } from "./data.js" */
/** @import { Mat } from "./rules/mat.js" */
import { DATA } from "./data.js";
import { html } from "./dom.js";
import { dateOf } from "./progress/days.js";
import { creaseOf } from "./rules/mat.js";

/** @typedef {Record<string, string | number | Node>} Values */

const PLACEHOLDER = /\{([^{}]*)\}/;
const DIRECTIONS = ["vertical", "horizontal", "falling", "rising"];
const LOCALE = localeOf(document.documentElement.lang);
const IS_ENGLISH = LOCALE.startsWith("en-");

/** Our English is British, and so are the rules for a language that the browser does not know. @param {string} tag */
function localeOf(tag) {
  try {
    return (tag !== "en" && Intl.PluralRules.supportedLocalesOf(tag)[0]) || "en-GB";
  } catch {
    return "en-GB";
  }
}

/** Formats are slow to make, so each is made when first needed. @template Made @param {() => Made} make */
function once(make) {
  /** @type {Made | undefined} */
  let made;
  return () => (made ??= make());
}

/** @param {Intl.NumberFormatOptions} options @returns {(value: number) => string} */
function numbers(options) {
  const format = once(() => new Intl.NumberFormat(LOCALE, options));
  return (value) => format().format(value);
}

/** @param {Intl.DateTimeFormatOptions} parts @returns {(day: Day) => string} */
function dates(parts) {
  const format = once(() => new Intl.DateTimeFormat(LOCALE, { ...parts, timeZone: "UTC" }));
  return (day) => {
    const text = format().format(dateOf(day));
    return IS_ENGLISH ? text.replace(",", "") : text;
  };
}

export const figure = numbers({});
export const tenths = numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1 });
export const hundredths = numbers({ minimumFractionDigits: 2, useGrouping: false });
export const percent = numbers({ style: "percent" });
export const dayName = dates({ weekday: "long", day: "numeric", month: "long" });
export const dateName = dates({ day: "numeric", month: "long", year: "numeric" });
export const monthName = dates({ month: "long", year: "numeric" });
const shortWeekday = dates({ weekday: "short" });

/** @param {Day} day */
export const weekdayName = (day) => (IS_ENGLISH ? shortWeekday(day).slice(0, 2) : shortWeekday(day));

/** @param {number} milliseconds */
export function minutes(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string[]} items */
export const listing = (items) => new Intl.ListFormat(LOCALE, { type: "unit", style: "short" }).format(items);

/** The labels that are there, in a row. @param {...(string | false | null | undefined)} labels */
export const dotted = (...labels) => labels.filter(Boolean).join(" · ");

/** @param {...(string | false | null | undefined)} all */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toLocaleUpperCase(LOCALE) + text.slice(1);

/** A text's plural form goes by `count`, or else by its first number. @param {string} key @param {Values} values */
function formOf(key, values) {
  const forms = DATA.words[key];
  if (typeof forms === "string") return forms;
  const names = ["count", ...forms.other.split(PLACEHOLDER)];
  const count = names.map((name) => values[name]).find((value) => typeof value === "number") ?? 0;
  return forms[new Intl.PluralRules(forms.language ?? LOCALE).select(count)] ?? forms.other;
}

/** A whole number that is no count has no separators. @param {string} text @param {Values} values */
function filledIn(text, values) {
  const tied = text.replace(/ ([:;?!»%])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
  return tied.split(PLACEHOLDER).map((piece, index) => {
    const value = index % 2 ? values[piece] : piece;
    if (typeof value !== "number") return value;
    return piece === "count" || !Number.isInteger(value) ? figure(value) : String(value);
  });
}

/** @param {string} key @param {Record<string, string | number>} values */
export const say = (key, values = {}) => filledIn(formOf(key, values).replaceAll("**", ""), values).join("");

/** Gives each element the text that its `data-say` names, and the label that its `data-label` names.
 * @param {Values} values */
export function sayStandingTexts(values) {
  for (const element of document.querySelectorAll("[data-say]")) {
    const parts = formOf(element.getAttribute("data-say") ?? "", values).split("**");
    const [text, lead] = parts.reverse().map((part) => filledIn(part, values));
    element.replaceChildren(lead ? html("b", {}, ...lead) : "", ...text);
    if (!element.textContent) element.setAttribute("hidden", "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  }
}

/** @param {number} count */
export const foldCount = (count) => say("shape.folds", { count });

/** One of eight texts, whose keys end in the side that a fold lifts. @param {string} stem @param {Fold} fold */
export const sayForSide = (stem, [part], values = {}) => say(`${stem}_${DATA.parts[part].replace("-", "_")}`, values);

/** As in "the rising diagonal through c6". @param {Mat} mat @param {Shape} paper @param {Crease} crease */
export const creaseName = (mat, paper, crease, stem = "shape.crease") =>
  say(`${stem}_${DIRECTIONS[crease[0]]}`, { place: mat.placeName(paper, crease) });

/** A sentence that says what to do. @param {Mat} mat @param {Shape} paper @param {Fold} fold */
export const instruction = (mat, paper, fold) =>
  sayForSide("shape.fold", fold, { crease: creaseName(mat, paper, creaseOf(fold)) });
