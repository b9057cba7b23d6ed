// What a player has on every page of a site: settings, bests, and the solutions that they have seen.

/** @import { Puzzle } from "../data.js" */
import { keyOf, read, readText, update, writeText } from "./store.js";

const SETTINGS = keyOf("player", "settings");

/** `welcomed` is set once the player has finished a shape or a lesson. @param {"untimed" | "welcomed"} name */
export const setting = (name) => read(SETTINGS)[name] === true;

/** @param {"untimed" | "welcomed"} name @param {boolean} value */
export const keepSetting = (name, value) => update(SETTINGS, { [name]: value });

/** @param {unknown} text */
export const scoreIn = (text) => (/^\d{1,5}\.\d\d$/.test(String(text)) ? Number(text) : 0);

/** Or 0 if there is none. @param {string} key */
export const bestUnder = (key) => scoreIn(readText(key));

/** @param {string} key @param {number} score */
export function offerBest(key, score) {
  if (score > bestUnder(key)) writeText(key, score.toFixed(2));
}

/** Whether a hint or its solution has been shown. @param {Puzzle} puzzle */
export const wasShown = (puzzle) => read(keyOf("puzzle", puzzle.stored.id)).shown === true;

/** @param {Puzzle} puzzle */
export const noteShown = (puzzle) => update(keyOf("puzzle", puzzle.stored.id), { shown: true });
