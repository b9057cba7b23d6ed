// What stands round the mat: the shape's name and figures, and the cover that hides it while the clock is stopped.

/** @import { Try } from "../progress/round.js" */
import { byId, fill, html } from "../dom.js";
import { ENTRIES, streak } from "../progress/contents.js";
import { dayName, today } from "../progress/days.js";
import { setting } from "../progress/player.js";
import { counted, dotted, minutes } from "../words.js";

const HURRY = 10_000; // milliseconds left
export const TIMED_SWITCH = /** @type {HTMLInputElement} */ (byId("timed"));

/** @param {Try} attempt */
const isUntimed = (attempt) => (attempt.begun ? attempt.untimed : setting("untimed"));

/** How many shapes share its numbering. @param {Try} attempt */
const total = ({ round }) => (round.firstNumber === null ? round.shapes.length : ENTRIES.length);

/** @param {Try} attempt */
export const position = (attempt) =>
  `${attempt.round.menu.kind === "lessons" ? "Lesson" : "Shape"} ${attempt.number} of ${total(attempt)}`;

/** @param {string} id @param {string | number} value @param {string} aside */
function figure(id, value, aside) {
  byId(id).replaceChildren(`${value} `, html("small", {}, aside));
}

/** @param {Try} attempt */
export function drawClock(attempt) {
  const { milliseconds, limit, running } = attempt;
  figure("clock", minutes(milliseconds), isUntimed(attempt) ? "untimed" : `of ${minutes(limit)}`);
  byId("clock").classList.toggle("hurry", running && limit - milliseconds < HURRY);
}

/** @param {Try} attempt */
export function drawHeadings(attempt) {
  const { round, number, puzzle, day, folds, fewest, practice } = attempt;
  if (day === null) figure("shape", number, `of ${total(attempt)}`);
  else figure("shape", `#${number}`, "");
  figure("folds", folds, `(fewest ${fewest})`);
  drawClock(attempt);
  const kind = round.menu.kind === "lessons" ? "lesson" : puzzle.stored.level;
  fill({ name: puzzle.name ?? "", kind: dotted(day !== null && dayName(day), kind, practice && "practice") });
}

/** @param {Try} attempt */
export function drawCover(attempt) {
  const { begun, puzzle, level, day, fewest } = attempt;
  const isToday = day === today();
  const run = isToday && streak() > 0 && `${streak()}-day streak`;
  const heading = puzzle.name ?? (isToday ? "Today’s shape" : "Ready to fold?");
  fill({
    "cover-place": day === null ? position(attempt) : dayName(day),
    "cover-heading": begun ? "Paused" : heading,
    "cover-facts": dotted(puzzle.stored.level, counted(fewest, "fold"), run),
    "timed-label": `Against the clock, ${minutes(level.time_limit * 1000)}`,
    resume: begun ? "Resume" : "Start",
  });
  TIMED_SWITCH.checked = !isUntimed(attempt);
  TIMED_SWITCH.disabled = attempt.untimed; // the clock cannot be brought back to a shape
  byId("cover-learn").hidden = begun || setting("welcomed");
}
