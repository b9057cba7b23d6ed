// What foldkit writes into the page, and the words that the modules share.

/** @typedef {[x: number, y: number]} Point In squares from the mat's top left, unless said otherwise. */
/** @typedef {string} Shape A hex digit for each square of the mat, with a bit for each triangle. */
/** @typedef {[direction: number, line: number]} Crease The line a*x + b*y = line, for its direction's normal. */
/** @typedef {[part: number, line: number]} Fold Parts come in pairs, a pair for each direction. */
/** @typedef {number} Day A date on the calendar, in days since 1970. */

/**
 * @typedef {object} Level
 * @property {string} name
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
 * @property {string} [advice] What a lesson says.
 */

/**
 * Something to play: a set in its order, a level that deals rounds from its stock, or the lessons.
 * @typedef {object} Menu
 * @property {"set" | "level" | "lessons"} kind
 * @property {string} name
 * @property {string | null} author
 * @property {number | null} deal The shapes in a level's round.
 * @property {string | null} bestKey The same wherever scores can be compared.
 * @property {string} saveKey The same wherever a saved round can go on.
 * @property {{sheet: number, mat: number}} header The top of a result file.
 * @property {Level[]} levels
 * @property {Puzzle[]} puzzles
 */

/**
 * @typedef {object} Data
 * @property {string} title
 * @property {string} key Tells this page from others on the same site.
 * @property {Day | null} daily The day of the first puzzle.
 * @property {Menu[]} menus
 * @property {Menu} lessons
 * @property {string[]} parts
 * @property {Point[]} normals
 * @property {string[]} creaseKinds
 * @property {{match: number, folds: number, pace: number}} points
 * @property {number} mostMoves
 */

/** @type {Data} */
export const DATA = JSON.parse(document.getElementById("data")?.textContent ?? "");
