// A round's score and its parts, the player's own best, and the result as a file.

/** @import { Round, Try } from "../progress/round.js" */
import { thumbnail } from "../board/figures.js";
import { byId, download, fill, html, showScreen } from "../dom.js";
import { settle } from "../input/presses.js";
import { go, MENU, nextPlace, shapePlace } from "../places.js";
import { pointParts, points, resultFile, rounded, roundScore, whyNoBest } from "../rules/score.js";
import { capital, dotted, figure, hundredths, listing, say, sentences, tenths } from "../words.js";

/** The round on the screen, and its attempts as they were when it was drawn. @type {{round: Round, attempts: Try[]}} */
let shown;

/** @param {Node | string} picture @param {string} title @param {string[]} details @param {number} total */
function row(picture, title, details, total) {
  const heads = [html("b", {}, title), html("b", {}, hundredths(total))];
  const lines = details.map((detail) => html("small", {}, detail));
  return html("li", {}, html("span", { class: "picture" }, picture), ...heads, ...lines);
}

/** @param {Try} attempt */
function playedRow(attempt) {
  const { mat, standing, puzzle, number, level, matched, ending, folds, fewest, hints } = attempt;
  const time = say("seconds", { seconds: tenths(attempt.milliseconds / 1000) }).replace(" ", "\u00a0");
  const play = dotted(
    level.title,
    say("folds_and_fewest", { count: folds, fewest }),
    attempt.untimed ? say("untimed") : time,
    hints > 0 && say("hints", { count: hints }),
  );
  const [match, economy, pace] = pointParts(attempt).map(rounded).map(hundredths);
  const sum = matched ? say("point_parts", { match, economy, pace }) : say(ending ? `ended_${ending}` : "unfinished");
  const title = puzzle.name ? `${number}. ${puzzle.name}` : say("shape_number", { number });
  return row(thumbnail(mat, standing), title, [play, sum], rounded(points(attempt)));
}

/** One row for each shape that was begun, and one for each run of those that were not. @param {Try[]} attempts */
function rows(attempts) {
  /** @type {Try[][]} */
  const runs = [];
  for (const attempt of attempts) {
    const run = runs.at(-1);
    if (run && !run[0].begun && !attempt.begun) run.push(attempt);
    else runs.push([attempt]);
  }
  return runs.map((run) => {
    if (run[0].begun) return playedRow(run[0]);
    const [first, last] = [run[0].number, run[0].number + run.length - 1];
    const title = last > first ? say("shape_numbers", { first, last }) : say("shape_number", { number: first });
    return row("", title, [dotted(...new Set(run.map(({ level }) => level.title))), capital(say("not_played"))], 0);
  });
}

/** @param {Round} round @param {Try[]} attempts */
function verdict(round, attempts) {
  const [why, best] = [whyNoBest(attempts), round.judge()];
  if (!why && best > 0 && best === roundScore(attempts)) return say("best_yet");
  return sentences(why && say(`no_best_${why}`), best > 0 && say("your_best", { score: hundredths(best) }));
}

/** @param {Round} round @param {Try[]} attempts */
export function saveResult(round, attempts) {
  settle();
  download("foldkit-result.json", resultFile(round.menu, attempts));
}

/** A level deals again. A set is played again as practice, and its first tries stay. */
function playAgain() {
  const { round } = shown;
  if (refreshSummary()) return;
  if (round.menu.kind === "level") round.renew();
  go(shapePlace(round, 0), { replace: true, start: true, practice: round.menu.kind === "set" });
}

/** @param {Round} round @param {boolean} mayGiveUp Whether a dealt round that is unfinished may be thrown away. */
function draw(round, mayGiveUp) {
  const { menu, attempts } = round;
  const [unfinished, isLevel] = [round.nextFrom() !== null, menu.kind === "level"];
  const levels = new Set(attempts.map(({ level }) => `${level.title} ${figure(level.adjustment)}`));
  shown = { round, attempts };
  fill({
    "summary-name": capital(menu.title),
    score: hundredths(roundScore(attempts)),
    best: verdict(round, attempts),
    onward: unfinished ? say("go_on_with_round") : "",
    again: unfinished && !(isLevel && mayGiveUp) ? "" : say(isLevel ? "play_again" : "practise_again"),
    sums: say("sums", { levels: listing([...levels]) }),
  });
  byId("parts").replaceChildren(...rows(attempts));
  byId("again").classList.toggle("primary", !unfinished && isLevel);
  byId("summary-menu").classList.toggle("primary", !unfinished && !isLevel);
}

/** Draws it again if another tab has played on, and says whether one has. */
export function refreshSummary() {
  /** @param {Try[]} attempts */
  const told = (attempts) => JSON.stringify(attempts.map((attempt) => [attempt.puzzle.stored.id, attempt]));
  if (told(shown.round.attempts) === told(shown.attempts)) return false;
  if (shown.round.shapes.length) draw(shown.round, false);
  else go(MENU, { replace: true });
  return true;
}

/** @param {Round} round */
export function showSummary(round) {
  draw(round, true);
  byId("onward").onclick = () => go(nextPlace(round), { replace: true, start: true });
  byId("again").onclick = playAgain;
  byId("download").onclick = () => saveResult(round, shown.attempts);
  byId("summary-menu").onclick = () => go(MENU, { replace: true });
  showScreen("summary");
  byId("total").focus({ preventScroll: true });
}
