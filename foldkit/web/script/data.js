// What foldkit writes into the page, and the words that the modules share.

/** @typedef {[x: number, y: number]} Point A place, in squares from the mat's top left. */
/** @typedef {string} Shape A hex digit for each square of the mat, with a bit for each triangle. */
/** @typedef {[direction: number, line: number]} Crease The points where a*x + b*y = line, for its Normal. */
/** @typedef {[a: number, b: number]} Normal A step straight across the creases of one direction. */
/** @typedef {[part: number, line: number]} Fold Each direction has two parts, one on each side of the crease. */
/** @typedef {number} Day A date on the calendar, in days since 1970. */

/**
 * A piece of a date as it is written: fixed text, or a field whose names count from Monday, the 1st or January.
 * @typedef {string | {field: "year"} | {field: "weekday" | "day" | "month", names: string[]}} DatePart
 */

/**
 * @typedef {object} Level
 * @property {string} title Its name for readers.
 * @property {number} time_limit In seconds.
 * @property {number} pace_time In seconds.
 * @property {number} adjustment
 */

/**
 * @typedef {object} Puzzle
 * @property {{id: string, level?: string, min_folds: number, outline: string[]}} stored As a result file holds it.
 * @property {number} level An index into its menu's levels.
 * @property {Fold[]} solution
 * @property {string} technique
 * @property {string} [name]
 * @property {number} [silhouette] In a level's stock, look-alikes share this number.
 * @property {number} [number] Sets number their puzzles on through the page, and a daily page by their days.
 */

/**
 * Something to play: a set in its order, a level that deals rounds from its stock, the lessons, or one puzzle of a
 * stock that a link leads to. A daily page has a set for each size of sheet.
 * @typedef {object} Menu
 * @property {"set" | "level" | "lessons" | "link"} kind
 * @property {string} title
 * @property {string | null} author
 * @property {number | null} deal The shapes in a level's round.
 * @property {string | null} bestKey The same wherever scores can be compared.
 * @property {string} key Of its very puzzles; on a daily page, of the first day.
 * @property {{sheet: number, mat: number}} header The top of a result file.
 * @property {Level[]} levels
 * @property {Puzzle[]} puzzles
 */

/**
 * @typedef {object} Data
 * @property {string} title
 * @property {string} key Of all its menus' keys.
 * @property {string[]} marks A sample of its puzzles under its title. Editions that are alike have most in common.
 * @property {string} edition This edition's name, which is a key of the marks.
 * @property {Day[]} days On a daily page, the date of each puzzle by its number. Otherwise it is empty.
 * @property {Menu[]} menus
 * @property {Menu} lessons
 * @property {string[]} parts The names of the eight parts that a fold can lift.
 * @property {Normal[]} normals One for each direction.
 * @property {{match: number, folds: number, pace: number}} points
 * @property {{whole: number, half: number, quarter: number}} areas Of the first menu's sheet, for the help.
 * @property {number} mostMoves
 * @property {Record<string, DatePart[]>} dates How the language writes each form of a date.
 * @property {Record<string, string | Record<string, string>>} words A text, or its plural forms and their language.
 */

/** @type {Data} */
export const DATA = JSON.parse(document.getElementById("data")?.textContent ?? "");
