// A round's score and its parts, the player's own best, and the result as a file.

/** @import { Round, Try } from "../progress/round.js" */
import { thumbnail } from "../board/figures.js";
import { button, byId, download, fill, focus, html, onClicks, showScreen } from "../dom.js";
import { ignoreSecondTap } from "../input/presses.js";
import { go, MENU, nextPlace, shapePlace } from "../places.js";
import { pointParts, points, resultFile, rounded, roundScore, whyNoBest } from "../rules/score.js";
import { capital, dotted, hundredths, isolated, listing, numeral, say, sentences, tenths } from "../words.js";

/**
 * The round on the screen, and its attempts as they were when it was drawn.
 * @type {{round: Round, attempts: Try[]}}
 */
let shown;

/**
 * @param {Node | string} picture
 * @param {string} title
 * @param {string[]} details
 * @param {number} total The row's points.
 */
function row(picture, title, details, total) {
  return html(
    "li",
    {},
    html("span", { class: "picture" }, picture),
    html("b", {}, title),
    html("b", {}, hundredths(total)),
    ...details.map((detail) => html("small", {}, detail)),
  );
}

/**
 * Says where a shape's points came from, or why it has none.
 * @param {Try} attempt
 */
function pointsText(attempt) {
  if (!attempt.ending) return say("unfinished");
  if (!attempt.matched) return say(`ended_${attempt.ending}`);
  const { match, economy, pace } = pointParts(attempt);
  return say("point_parts", {
    match: hundredths(rounded(match)),
    economy: hundredths(rounded(economy)),
    pace: hundredths(rounded(pace)),
  });
}

/** @param {Try} attempt */
function playedRow(attempt) {
  const { mat, standing, puzzle, number, level, folds, fewest, hints } = attempt;
  const seconds = say("seconds", { seconds: tenths(attempt.milliseconds / 1000) });
  const facts = dotted(
    level.title,
    say("folds_and_fewest", { count: folds, fewest }),
    attempt.untimed ? say("untimed") : seconds.replace(" ", "\u00a0"),
    hints > 0 && say("hints", { count: hints }),
  );
  const title = puzzle.name ? `${number}. ${isolated(puzzle.name)}` : say("shape_number", { number });
  const element = row(thumbnail(mat, standing), title, [facts, pointsText(attempt)], rounded(points(attempt)));
  if (attempt.mayComeBack) {
    const comeBack = () => go(shapePlace(attempt.round, attempt.index), { replace: true, start: true, comeBack: true });
    element.append(button({ class: "quiet" }, comeBack, say("come_back")));
  }
  return element;
}

/** @param {Try[]} attempts Neighbours, of which none was begun. */
function unplayedRow(attempts) {
  const first = attempts[0].number;
  const last = first + attempts.length - 1;
  const title = last > first ? say("shape_numbers", { first, last }) : say("shape_number", { number: first });
  const levels = new Set(attempts.map(({ level }) => level.title));
  return row("", title, [dotted(...levels), capital(say("not_played", { count: attempts.length }))], 0);
}

/**
 * Gives a row for each shape that was begun, and one for each run of those that were not.
 * @param {Try[]} attempts
 */
function rows(attempts) {
  /** @type {Try[][]} */
  const runs = [];
  for (const attempt of attempts) {
    const run = runs.at(-1);
    if (run && !run[0].begun && !attempt.begun) run.push(attempt);
    else runs.push([attempt]);
  }
  return runs.map((run) => (run[0].begun ? playedRow(run[0]) : unplayedRow(run)));
}

/**
 * Compares the round with the player's best.
 * @param {Round} round
 * @param {Try[]} attempts
 */
function verdict(round, attempts) {
  const reason = whyNoBest(attempts);
  const { best } = round;
  if (!reason && best > 0 && best === roundScore(attempts)) return say("best_yet");
  return sentences(reason && say(`no_best_${reason}`), best > 0 && say("your_best", { score: hundredths(best) }));
}

/**
 * @param {Round} round
 * @param {Try[]} attempts
 */
export function saveResult(round, attempts) {
  ignoreSecondTap();
  download("foldkit-result.json", resultFile(round.menu, attempts));
}

/** A level goes on to its next round. A set is played again as practice, and its first tries stay. */
function playAgain() {
  const { round } = shown;
  if (refreshSummary()) return;
  if (round.menu.kind === "set") {
    go(shapePlace(round, 0), { replace: true, start: true, practice: true });
    return;
  }
  if (round.nextFrom() === null) round.goOn();
  else round.dealAgain();
  go(nextPlace(round), { replace: true, start: true });
}

/**
 * @param {Round} round
 * @param {{mayGiveUp: boolean}} options Whether to offer a new round in the place of an unfinished one.
 */
function draw(round, { mayGiveUp }) {
  const { menu, attempts } = round;
  shown = { round, attempts };
  const isFinished = round.nextFrom() === null;
  const isLevel = menu.kind === "level";
  const mayPlayAgain = isFinished || (isLevel && mayGiveUp);
  const againLabel = isLevel ? say("play_again") : say("practise_again");
  const adjustments = new Set(attempts.map(({ level }) => `${isolated(level.title)} ${numeral(level.adjustment)}`));
  fill({
    "summary-name": isolated(capital(menu.title)),
    score: hundredths(roundScore(attempts)),
    best: verdict(round, attempts),
    onward: isFinished ? "" : say("go_on_with_round"),
    again: mayPlayAgain ? againLabel : "",
    sums: say("sums", { levels: listing([...adjustments]) }),
  });
  byId("parts").replaceChildren(...rows(attempts));
  byId("again").classList.toggle("primary", isFinished && isLevel);
  byId("summary-menu").classList.toggle("primary", isFinished && !isLevel);
}

/** Draws the summary again if another tab has played on, and says whether one has. */
export function refreshSummary() {
  /** @param {Try[]} attempts */
  const asText = (attempts) => attempts.map(({ puzzle, begun, events }) => [puzzle.stored.id, begun, events]).join();
  if (asText(shown.round.attempts) === asText(shown.attempts)) return false;
  if (shown.round.shapes.length) draw(shown.round, { mayGiveUp: false });
  else go(MENU, { replace: true });
  return true;
}

/** @param {Round} round */
export function showSummary(round) {
  draw(round, { mayGiveUp: true });
  showScreen("summary");
  focus(byId("total"));
}

export function bindSummary() {
  onClicks({
    onward: () => go(nextPlace(shown.round), { replace: true, start: true }),
    again: playAgain,
    download: () => saveResult(shown.round, shown.attempts),
    "summary-menu": () => go(MENU, { replace: true }),
  });
}
