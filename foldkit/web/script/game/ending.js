// After a shape: how it went, and where the player can go from here.

/** @import { Try } from "../progress/round.js" */
import { byId, fill, onClicks } from "../dom.js";
import { go, MENU, nextPlace, scorePlace, shapePlace } from "../places.js";
import { entryOn, LESSONS } from "../progress/contents.js";
import { today } from "../progress/days.js";
import { storageWorks } from "../progress/store.js";
import { streak } from "../progress/streaks.js";
import { points, rounded } from "../rules/score.js";
import { placeAfterLessons } from "../screens/help.js";
import { hundredths, minutes, say, sentences } from "../words.js";
import { share } from "./sharing.js";
import { stepSolution } from "./solution.js";

/** The main button, and the key of its label. `more` is whether it leads to another shape of the round.
 * @param {Try} attempt @returns {{label: string, place: string, more?: boolean, practice?: boolean}} */
function wayOn({ round, index, day, practice }) {
  const isLast = index + 1 === round.shapes.length;
  if (round === LESSONS) {
    if (isLast) return { label: "start_playing", place: placeAfterLessons() };
    return { label: "next_lesson", place: shapePlace(round, index + 1) };
  }
  if (day !== null) {
    const entry = entryOn(today());
    const waiting = entry && !entry.round.firstTry(entry.index).ending;
    return waiting ? { label: "todays_shape", place: "" } : { label: "all_days", place: MENU };
  }
  if (round.menu.kind === "link") return { label: "more_shapes", place: MENU };
  if (round.nextFrom(index) !== null) return { label: "next_shape", place: nextPlace(round, index), more: true };
  if (practice && !isLast && round.menu.kind === "set") {
    return { label: "next_shape", place: shapePlace(round, index + 1), more: true, practice };
  }
  return { label: "see_score", place: scorePlace(round) };
}

/** @param {Try} attempt */
function remark(attempt) {
  const { matched, perfect, folds, fewest, solvedIn, milliseconds, day } = attempt;
  if (!matched) {
    return sentences(say("can_be_done", { count: fewest }), solvedIn > 0 && say("since_solved", { count: solvedIn }));
  }
  const isToday = day !== null && day >= today();
  return sentences(
    say(perfect ? "made_fewest" : "made_more", { count: folds, time: minutes(milliseconds), fewest }),
    isToday && storageWorks() && say("your_streak", { count: streak() }),
    day === today() && entryOn(day + 1) && say("more_tomorrow"),
  );
}

/** @param {Try} attempt */
export function drawEnding(attempt) {
  const { ending, perfect, practice, round, index } = attempt;
  const { label, more } = wayOn(attempt);
  const why = say(`ended_${ending}`);
  const isLesson = round === LESSONS;
  const isPractising = round.practice(index).begun;
  fill({
    outcome: practice || isLesson ? why : say("outcome", { ending: why, points: hundredths(rounded(points(attempt))) }),
    note: remark(attempt),
    next: say(label),
    "step-back": "",
    solution: perfect ? "" : say("show_solution"),
    retry: perfect && !isPractising ? "" : say(isPractising ? "keep_folding" : "try_again"),
    share: isLesson ? "" : say("share"),
    stop: more ? say("end_round") : "",
  });
}

/** @param {() => Try} current */
export function bindEnding(current) {
  onClicks({
    next() {
      const { place, practice } = wayOn(current());
      // The place that a lesson returns to may be a timed shape, whose clock must not start unseen.
      go(place, { replace: true, start: current().round !== LESSONS, practice });
    },
    stop: () => go(scorePlace(current().round), { replace: true }),
    share: () => share(current()),
    solution: () => stepSolution(current(), 1),
    "step-back": () => stepSolution(current(), -1),
    retry: () => go(shapePlace(current().round, current().index), { replace: true, start: true, practice: true }),
  });
}

export const focusEnding = () => byId("next").focus({ preventScroll: true });
