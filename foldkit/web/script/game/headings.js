// What stands round the mat: the shape's name and figures, and the cover that hides it while the clock is stopped.

/** @import { Try } from "../progress/round.js" */
import { byId, fill, html } from "../dom.js";
import { ENTRIES } from "../progress/contents.js";
import { today } from "../progress/days.js";
import { setting } from "../progress/player.js";
import { storageWorks } from "../progress/store.js";
import { streak } from "../progress/streaks.js";
import { dayName, dotted, foldCount, minutes, say } from "../words.js";

const HURRY = 10_000; // milliseconds left
export const TIMED_SWITCH = /** @type {HTMLInputElement} */ (byId("timed"));

/** @param {Try} attempt */
const isUntimed = (attempt) => (attempt.begun ? attempt.untimed : setting("untimed"));

/** @param {Try} attempt */
export const inAHurry = ({ running, limit, milliseconds }) => running && limit - milliseconds <= HURRY;

/** How many shapes share its numbering. @param {Try} attempt */
const total = ({ round, puzzle }) => (puzzle.number ? ENTRIES.length : round.shapes.length);

/** @param {Try} attempt */
const levelName = ({ puzzle, level }) => puzzle.stored.level && level.title;

/** @param {Try} attempt */
export const position = (attempt) =>
  say(attempt.round.menu.kind === "lessons" ? "lesson_of" : "shape_of", {
    number: attempt.number,
    total: total(attempt),
  });

/** @param {string} id @param {string | number} value @param {string} aside */
function figure(id, value, aside) {
  byId(id).replaceChildren(`${value} `, html("small", {}, aside));
}

/** @param {Try} attempt */
export function drawClock(attempt) {
  const aside = isUntimed(attempt) ? say("untimed") : say("out_of", { total: minutes(attempt.limit) });
  figure("clock", minutes(attempt.milliseconds), aside);
  byId("clock").classList.toggle("hurry", inAHurry(attempt));
}

/** @param {Try} attempt */
export function drawHeadings(attempt) {
  const { round, number, puzzle, day, folds, fewest, practice } = attempt;
  if (day === null) figure("shape", number, say("out_of", { total: total(attempt) }));
  else figure("shape", say("numbered", { number }), "");
  figure("folds", folds, say("fewest", { count: fewest }));
  drawClock(attempt);
  const kind = round.menu.kind === "lessons" ? say("lesson") : levelName(attempt);
  fill({ name: puzzle.name ?? "", kind: dotted(day !== null && dayName(day), kind, practice && say("practice")) });
  byId("caption").classList.toggle("nameless", !puzzle.name);
}

/** @param {Try} attempt */
export function drawCover(attempt) {
  const { begun, puzzle, level, day, fewest } = attempt;
  const isToday = day === today();
  const run = isToday && streak() > 0 && say("streak", { count: streak() });
  const heading = puzzle.name ?? say(isToday ? "todays_shape" : "ready");
  fill({
    "cover-place": day === null ? position(attempt) : dayName(day),
    "cover-heading": begun ? say("paused") : heading,
    "cover-facts": dotted(levelName(attempt), foldCount(fewest), run),
    "cover-warning": storageWorks() ? "" : say(day === null ? "forgetful" : "forgetful_daily"),
    "timed-label": say("timed_with_limit", { time: minutes(level.time_limit * 1000) }),
    resume: say(begun ? "resume" : "start"),
  });
  TIMED_SWITCH.checked = !isUntimed(attempt);
  TIMED_SWITCH.disabled = attempt.untimed; // the clock cannot be brought back to a shape
  byId("cover-learn").hidden = begun || setting("welcomed");
}
