// What stands round the mat: the shape's name and figures, and the cover that hides it while the clock is stopped.

/** @import { Try } from "../progress/round.js" */
import { byId, fill, html } from "../dom.js";
import { currentDay } from "../progress/calendar.js";
import { ENTRIES } from "../progress/contents.js";
import { setting } from "../progress/settings.js";
import { storageWorks } from "../progress/store.js";
import { streak } from "../progress/streaks.js";
import {
  clockTime,
  currentShapeName,
  dayName,
  dotted,
  foldCount,
  isolated,
  say,
  streakName,
  streakRule,
} from "../words.js";

const HURRY_MILLISECONDS = 10_000;
/** A name with more characters than this is set smaller, so that it leaves the mat its room. */
const LONG_NAME = 24;
export const TIMED_SWITCH = /** @type {HTMLInputElement} */ (byId("timed"));

/**
 * A try that has not begun will go by the player's setting.
 * @param {Try} attempt
 */
const isUntimed = (attempt) => (attempt.begun ? attempt.untimed : setting("untimed"));

/** @param {Try} attempt */
export const inAHurry = ({ running, limit, milliseconds }) => running && limit - milliseconds <= HURRY_MILLISECONDS;

/**
 * Says how many shapes are numbered along with this one: those of the page's sets, or those of its round.
 * @param {Try} attempt
 */
const shapeCount = ({ round, puzzle }) => (puzzle.number ? ENTRIES.length : round.shapes.length);

/** @param {Try} attempt */
const levelName = ({ puzzle, level }) => (puzzle.stored.level ? level.title : "");

/**
 * Says where a shape stands, as in "Shape 2 of 3".
 * @param {Try} attempt
 */
export function position(attempt) {
  const values = { number: attempt.number, total: shapeCount(attempt) };
  return attempt.round.menu.kind === "lessons" ? say("lesson_of", values) : say("shape_of", values);
}

/**
 * @param {string} id
 * @param {string | number} value
 * @param {string} aside The small words after the value.
 */
function drawFigure(id, value, aside) {
  byId(id).replaceChildren(`${value} `, html("small", {}, aside));
}

/** @param {Try} attempt */
export function drawClock(attempt) {
  const aside = isUntimed(attempt) ? say("untimed") : say("out_of", { total: clockTime(attempt.limit) });
  drawFigure("clock", clockTime(attempt.milliseconds), aside);
  byId("clock").classList.toggle("hurry", inAHurry(attempt));
}

/** @param {Try} attempt */
export function drawHeadings(attempt) {
  const { round, number, puzzle, day, folds, fewest, practice } = attempt;
  if (day === null) drawFigure("shape", number, say("out_of", { total: shapeCount(attempt) }));
  else drawFigure("shape", say("numbered", { number }), "");
  drawFigure("folds", folds, say("fewest", { count: fewest }));
  drawClock(attempt);

  const kind = round.menu.kind === "lessons" ? say("lesson") : levelName(attempt);
  fill({
    name: isolated(puzzle.name ?? ""),
    kind: dotted(day !== null && dayName(day), kind, practice && say("practice")),
  });
  byId("caption").classList.toggle("nameless", !puzzle.name);
  byId("caption").classList.toggle("long-name", (puzzle.name ?? "").length > LONG_NAME);
}

/** @param {Try} attempt */
function coverHeading({ begun, puzzle, day }) {
  if (begun) return say("paused");
  if (puzzle.name) return isolated(puzzle.name);
  return day !== null && day === currentDay() ? currentShapeName() : say("ready");
}

/** @param {Try} attempt */
export function drawCover(attempt) {
  const { begun, level, day, fewest } = attempt;
  const streakDays = day !== null && day === currentDay() ? streak() : 0;
  const warning = day === null ? say("forgetful") : say("forgetful_daily");
  fill({
    "cover-place": day === null ? position(attempt) : dayName(day),
    "cover-heading": coverHeading(attempt),
    "cover-facts": dotted(levelName(attempt), foldCount(fewest), streakDays > 0 && streakName(streakDays)),
    "cover-streak": streakDays > 0 ? streakRule() : "",
    "cover-warning": storageWorks() ? "" : warning,
    "timed-label": say("timed_with_limit", { time: clockTime(level.time_limit * 1000) }),
    resume: begun ? say("resume") : say("start"),
  });
  TIMED_SWITCH.checked = !isUntimed(attempt);
  TIMED_SWITCH.disabled = attempt.untimed; // Once a try has been played without the clock, it stays so.
  byId("cover-learn").hidden = begun || setting("welcomed");
}
