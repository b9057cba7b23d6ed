// A round's score and its parts, the player's own best, and the result as a file.

/** @import { Round, Try } from "../progress/round.js" */
import { thumbnail } from "../board/figures.js";
import { byId, fill, html, showScreen } from "../dom.js";
import { settle } from "../input/presses.js";
import { go, MENU, nextPlace } from "../places.js";
import { best } from "../progress/player.js";
import { ENDINGS } from "../rules/attempt.js";
import { pointParts, points, resultFile, roundScore, twoDecimals, whyNoBest } from "../rules/score.js";
import { capital, counted, dotted } from "../words.js";

const PART_NAMES = ["match", "economy", "pace"];

/** @param {Node | string} picture @param {string} title @param {string[]} details @param {string} total */
function row(picture, title, details, total) {
  const lines = [html("b", {}, title), html("b", {}, total), ...details.map((detail) => html("small", {}, detail))];
  return html("li", {}, html("span", { class: "picture" }, picture), ...lines);
}

/** @param {Try} attempt */
function playedRow(attempt) {
  const { mat, standing, puzzle, level, matched, ending, folds, fewest, hints } = attempt;
  const play = dotted(
    level.name,
    `${counted(folds, "fold")} (fewest ${fewest})`,
    attempt.untimed ? "untimed" : `${(attempt.milliseconds / 1000).toFixed(1)} s`,
    hints > 0 && counted(hints, "hint"),
  );
  const parts = pointParts(attempt).map((part, index) => `${PART_NAMES[index]} ${twoDecimals(part)}`);
  const why = ending ? ENDINGS[ending] : "Not finished";
  const title = puzzle.name ? `${attempt.number}. ${puzzle.name}` : `Shape ${attempt.number}`;
  return row(thumbnail(mat, standing), title, [play, matched ? parts.join(" + ") : why], twoDecimals(points(attempt)));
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
    const first = run[0].number;
    const title = run.length > 1 ? `Shapes ${first} to ${first + run.length - 1}` : `Shape ${first}`;
    return row("", title, [dotted(...new Set(run.map(({ level }) => level.name))), "Not played"], "0.00");
  });
}

/** @param {Round} round @param {Try[]} attempts */
function verdict(round, attempts) {
  if (!round.menu.bestKey) return "";
  if (round.isRecord) return "That is your best yet.";
  const [why, before] = [whyNoBest(attempts), best(round.menu)];
  const sentences = [why && `This round sets no best: ${why}.`, before && `Your best is ${before.toFixed(2)}.`];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Round} round */
function download(round) {
  settle();
  const file = new Blob([resultFile(round.menu, round.attempts)], { type: "application/json" });
  html("a", { href: URL.createObjectURL(file), download: "foldkit-result.json" }).click();
}

/** @param {Round} round */
export function showSummary(round) {
  const { menu, attempts } = round;
  const [unfinished, isDaily] = [round.nextFrom() !== null, round.firstDay !== null];
  const levels = new Set(attempts.map(({ level }) => `${level.name} ${level.adjustment}`));
  fill({
    "summary-name": capital(menu.name),
    score: roundScore(attempts),
    best: verdict(round, attempts),
    sums: `The score is the mean of points × the level’s adjustment (${[...levels].join(", ")}).`,
  });
  byId("parts").replaceChildren(...rows(attempts));
  byId("onward").hidden = !unfinished || isDaily;
  // One press must never clear a set that is half done.
  byId("again").hidden = isDaily || (unfinished && menu.kind === "set");
  byId("again").classList.toggle("primary", !unfinished);
  const playOn = () => go(nextPlace(round), { replace: true, start: true });
  byId("onward").onclick = playOn;
  byId("again").onclick = () => {
    round.renew();
    playOn();
  };
  byId("download").onclick = () => download(round);
  byId("summary-menu").onclick = () => go(MENU, { replace: true });
  showScreen("summary");
  byId("total").focus({ preventScroll: true });
}
