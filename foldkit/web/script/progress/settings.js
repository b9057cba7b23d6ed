// What belongs to this browser and not to the player's history: preferences, and where the player left off.

/** @import { Fields } from "./store.js" */
import { DATA } from "../data.js";
import { freshId } from "./history.js";
import { parsed, readText, writeText } from "./store.js";

export const SETTINGS_KEY = "foldkit.player.1.settings";
const PLACE_KEY = `foldkit.place.1.${DATA.key}`;

const settings = () => parsed(readText(SETTINGS_KEY));

/** @param {Fields} changes */
function change(changes) {
  writeText(SETTINGS_KEY, JSON.stringify({ ...settings(), ...changes }));
}

/**
 * `untimed` is the switch for the clock. `welcomed` is set once the player has finished a shape or a lesson.
 * @param {"untimed" | "welcomed"} name
 */
export const setting = (name) => settings()[name] === true;

/**
 * @param {"untimed" | "welcomed"} name
 * @param {boolean} value
 */
export const keepSetting = (name, value) => change({ [name]: value });

/** Gives the settings that go into a progress file. */
export function settingsToCarry() {
  const { untimed, welcomed } = settings();
  return { untimed, welcomed };
}

/**
 * Takes from a progress file those settings that this browser does not have yet.
 * @param {Fields} carried
 */
export function takeSettings(carried) {
  for (const [name, own] of Object.entries(settingsToCarry())) {
    if (own === undefined && carried[name] === true) change({ [name]: true });
  }
}

/** Gives the name that this browser puts on its tries. It is random, and says nothing of the player. */
export function browserName() {
  if (typeof settings().browser !== "string") change({ browser: freshId() });
  return String(settings().browser);
}

export const lastPlace = () => String(parsed(readText(PLACE_KEY)).place ?? "");

/** @param {string} place */
export const keepPlace = (place) => writeText(PLACE_KEY, JSON.stringify({ place }));
