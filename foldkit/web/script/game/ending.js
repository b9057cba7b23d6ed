// After a shape: how it went, and where the player can go from here.

/** @import { Try } from "../progress/round.js" */
import { byId, fill, onClicks } from "../dom.js";
import { settle } from "../input/presses.js";
import { go, MENU, nextPlace, scorePlace, shapePlace } from "../places.js";
import { ENTRIES, LESSONS, ROUNDS, streak, todaysEntry } from "../progress/contents.js";
import { today } from "../progress/days.js";
import { ENDINGS } from "../rules/attempt.js";
import { points, twoDecimals } from "../rules/score.js";
import { placeAfterLessons } from "../screens/help.js";
import { counted, minutes } from "../words.js";
import { share } from "./sharing.js";
import { stepSolution } from "./solution.js";

/** The main button. `more` is whether it leads to another shape of the round. @param {Try} attempt */
function wayOn({ round, index, day }) {
  if (round === LESSONS) {
    if (index + 1 < round.shapes.length) return { label: "Next lesson", place: shapePlace(round, index + 1) };
    return { label: "Start playing", place: placeAfterLessons() };
  }
  if (day !== null) {
    const entry = todaysEntry();
    const waiting = entry && !entry.round.firstTry(entry.index).ending;
    return waiting ? { label: "Today’s shape", place: "" } : { label: "See all the days", place: MENU };
  }
  if (!ROUNDS.includes(round)) return { label: "More shapes", place: MENU };
  const more = round.nextFrom(index) !== null;
  return { label: more ? "Next shape" : "See your score", place: nextPlace(round, index), more };
}

/** @param {Try} attempt */
function remark(attempt) {
  const { matched, folds, fewest, milliseconds, day } = attempt;
  if (!matched) return `It can be done in ${counted(fewest, "fold")}.`;
  const made = `${counted(folds, "fold")} in ${minutes(milliseconds)}`;
  const economy = folds === fewest ? `${made}: the fewest there can be.` : `${made}. It can be done in ${fewest}.`;
  if (day !== today()) return economy;
  const more = attempt.number < ENTRIES.length ? " A new shape comes tomorrow." : "";
  return `${economy} Your streak is ${counted(streak(), "day")}.${more}`;
}

/** @param {Try} attempt */
export function drawEnding(attempt) {
  const { ending, matched, folds, fewest, practice, round } = attempt;
  const { label, more } = wayOn(attempt);
  const why = ENDINGS[ending ?? "skipped"];
  const isLesson = round === LESSONS;
  const perfect = matched && folds === fewest;
  const again = ending === "time" ? "Keep folding" : "Try again";
  fill({
    outcome: practice || isLesson ? why : `${why}: ${twoDecimals(points(attempt))} points`,
    note: remark(attempt),
    next: label,
    solution: perfect ? "" : "Show a solution",
    retry: perfect ? "" : again,
    share: isLesson ? "" : "Share",
    stop: more ? "End the round here" : "",
  });
}

/** @param {() => Try} current */
export function bindEnding(current) {
  onClicks({
    // The place that a lesson returns to may be a timed shape, whose clock must not start unseen.
    next: () => go(wayOn(current()).place, { replace: true, start: current().round !== LESSONS }),
    stop: () => go(scorePlace(current().round), { replace: true }),
    share: () => share(current()),
    solution() {
      settle();
      stepSolution(current());
    },
    retry() {
      const { round, index } = current();
      round.practise(current());
      go(shapePlace(round, index), { replace: true, start: true });
    },
  });
}

export const focusEnding = () => byId("next").focus({ preventScroll: true });
