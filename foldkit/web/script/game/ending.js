// After a shape: how it went, and where the player can go from here.

/** @import { Day } from "../data.js" */
/** @import { Try } from "../progress/round.js" */
import { byId, fill, focus, onClicks } from "../dom.js";
import { go, MENU, nextPlace, scorePlace, shapePlace } from "../places.js";
import { currentDay, isCurrent, LEAVES_DAYS_OUT, nextDayAfter } from "../progress/calendar.js";
import { entryOn, LESSONS } from "../progress/contents.js";
import { today } from "../progress/days.js";
import { storageWorks } from "../progress/store.js";
import { streak } from "../progress/streaks.js";
import { points, rounded } from "../rules/score.js";
import { placeAfterLessons } from "../screens/help.js";
import { clockTime, currentShapeName, dayName, hundredths, say, sentences, streakRule } from "../words.js";
import { share } from "./sharing.js";
import { stepSolution } from "./solution.js";

/**
 * What the main button does after a shape.
 * @typedef {object} WayOn
 * @property {string} label
 * @property {string} place
 * @property {boolean} [staysInRound] Whether it leads to another shape of the same round.
 * @property {boolean} [practice]
 */

/**
 * @param {Try} attempt
 * @returns {WayOn}
 */
function wayOn({ round, index, day, practice }) {
  const isLast = index + 1 === round.shapes.length;
  if (round === LESSONS) {
    if (isLast) return { label: say("start_playing"), place: placeAfterLessons() };
    return { label: say("next_lesson"), place: shapePlace(round, index + 1) };
  }
  if (day !== null) {
    const current = entryOn(currentDay());
    if (current && !current.round.firstTry(current.index).ending) return { label: currentShapeName(), place: "" };
    return { label: say("all_days"), place: MENU };
  }
  if (round.menu.kind === "link") return { label: say("more_shapes"), place: MENU };
  if (round.nextFrom(index) !== null) {
    return { label: say("next_shape"), place: nextPlace(round, index), staysInRound: true };
  }
  if (practice && !isLast && round.menu.kind === "set") {
    return { label: say("next_shape"), place: shapePlace(round, index + 1), staysInRound: true, practice };
  }
  return { label: say("see_score"), place: scorePlace(round) };
}

/**
 * Says how the try ended, with its points if it is one that is scored.
 * @param {Try} attempt
 */
function outcome(attempt) {
  const ending = say(`ended_${attempt.ending}`);
  if (attempt.practice || attempt.round === LESSONS) return ending;
  return say("outcome", { ending, points: hundredths(rounded(points(attempt))) });
}

/**
 * Compares the try's folds with the fewest, and on a daily page speaks of the streak.
 * @param {Try} attempt
 */
function remark(attempt) {
  const { matched, perfect, folds, fewest, solvedIn, milliseconds, day } = attempt;
  if (attempt.mayComeBack) {
    return attempt.untimed ? say("may_come_back") : say("time_left", { time: clockTime(attempt.limit - milliseconds) });
  }
  if (!matched) {
    return sentences(say("can_be_done", { count: fewest }), solvedIn > 0 && say("since_solved", { count: solvedIn }));
  }
  const values = { count: folds, time: clockTime(milliseconds), fewest };
  const remarks = [perfect ? say("made_fewest", values) : say("made_more", values)];
  if (isCurrent(day) && storageWorks()) {
    remarks.push(say(LEAVES_DAYS_OUT ? "your_streak_in_a_row" : "your_streak", { count: streak() }));
    if (streak() === 1) remarks.push(streakRule());
  }
  if (day !== null && day === currentDay()) remarks.push(whatComesNext(nextDayAfter(day)));
  return sentences(...remarks);
}

/**
 * Says when the next daily puzzle comes, if this edition has it.
 * @param {Day} nextDay
 */
function whatComesNext(nextDay) {
  if (!entryOn(nextDay)) return "";
  return nextDay === today() + 1 ? say("more_tomorrow") : say("next_comes_on", { date: dayName(nextDay) });
}

/** @param {Try} attempt */
function retryLabel({ round, index, perfect, mayComeBack }) {
  if (mayComeBack) return say("come_back");
  if (round.practice(index).begun) return say("keep_folding");
  return perfect ? "" : say("try_again");
}

/** @param {Try} attempt */
export function drawEnding(attempt) {
  const { label, staysInRound } = wayOn(attempt);
  fill({
    outcome: outcome(attempt),
    note: remark(attempt),
    next: label,
    "step-back": "",
    solution: attempt.perfect ? "" : say("show_solution"),
    retry: retryLabel(attempt),
    share: attempt.round === LESSONS ? "" : say("share"),
    stop: staysInRound ? say("end_round") : "",
  });
}

/** @param {Try} attempt */
function goOn(attempt) {
  const { place, practice } = wayOn(attempt);
  // The place that a lesson returns to may be a timed shape, whose clock must not start unseen.
  const start = attempt.round !== LESSONS;
  go(place, { replace: true, start, practice });
}

/** @param {Try} attempt */
function tryAgain({ round, index, mayComeBack }) {
  go(shapePlace(round, index), { replace: true, start: true, comeBack: mayComeBack, practice: !mayComeBack });
}

/**
 * Opens the solution, or steps on in it. A skipped shape can then be practised, but no longer gone back to.
 * @param {Try} attempt
 */
function showSolution(attempt) {
  stepSolution(attempt, 1);
  fill({ retry: retryLabel(attempt) });
}

/** @param {() => Try} shownTry Gives the try that is on the screen. */
export function bindEnding(shownTry) {
  onClicks({
    next: () => goOn(shownTry()),
    stop: () => go(scorePlace(shownTry().round), { replace: true }),
    share: () => share(shownTry()),
    solution: () => showSolution(shownTry()),
    "step-back": () => stepSolution(shownTry(), -1),
    retry: () => tryAgain(shownTry()),
  });
}

export const focusEnding = () => focus(byId("next"));
