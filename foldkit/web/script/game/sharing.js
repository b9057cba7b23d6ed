// A line about a finished puzzle that gives away no fold, and not even the outline.

/** @import { Try } from "../progress/round.js" */
import { DATA } from "../data.js";
import { announce, byId, fill } from "../dom.js";
import { isCurrent } from "../progress/calendar.js";
import { streak } from "../progress/streaks.js";
import { clockTime, dotted, isolated, say, streakName } from "../words.js";

const MOST_SQUARES = 12;

/**
 * Tells of a match, with a green square for each fold that was needed and a yellow one for each that was not.
 * @param {number} folds
 * @param {number} fewest
 */
function foldsAsSquares(folds, fewest) {
  const extra = Math.max(0, Math.min(folds, MOST_SQUARES) - fewest);
  const squares = "🟩".repeat(fewest) + "🟨".repeat(extra);
  return `${squares} ${say("folds_and_fewest", { count: folds, fewest })}`;
}

/**
 * Tells of the first try at a puzzle, unless that failed and a later one has not.
 * @param {Try} firstTry
 */
function resultLine(firstTry) {
  const { puzzle, level, matched, untimed, folds, fewest, hints, known, solvedIn, day } = firstTry;
  const which = puzzle.number ? say("numbered", { number: puzzle.number }) : `(${level.title})`;
  const wasSolvedLater = !matched && solvedIn > 0;
  const labels = [`${isolated(DATA.title)} ${which}`];
  if (matched) labels.push(foldsAsSquares(folds, fewest), untimed ? say("untimed") : clockTime(firstTry.milliseconds));
  else if (wasSolvedLater) labels.push(foldsAsSquares(solvedIn, fewest), say("untimed"));
  else labels.push(`⬜ ${say("not_solved")}`);
  if (hints > 0) labels.push(say("hints", { count: hints }));
  if (wasSolvedLater || known) labels.push(say("not_first_try"));
  if (isCurrent(day) && streak() > 1) labels.push(streakName(streak()));
  return dotted(...labels);
}

/** @param {Try} attempt */
function textToShare({ round, index, puzzle }) {
  const line = resultLine(round.firstTry(index));
  // The address of a file on disk is of no use to others, and may hold the player's name.
  if (!location.protocol.startsWith("http")) return line;
  return `${line} ${location.origin}${location.pathname}${location.search}#${puzzle.stored.id}`;
}

/**
 * Shows the line and copies it. Where copying is not allowed, it is selected for the player to copy.
 * @param {string} text
 */
async function copy(text) {
  fill({ note: text });
  try {
    await navigator.clipboard.writeText(text);
    fill({ share: say("copied") });
    announce(say("copied_line", { line: text }));
  } catch {
    getSelection()?.selectAllChildren(byId("note"));
    announce(say("selected_line", { line: text }));
  }
}

/**
 * Hands the line to a phone's share sheet, or else to the clipboard.
 * @param {Try} attempt
 */
export async function share(attempt) {
  const text = textToShare(attempt);
  const hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  if (!hasShareSheet) return copy(text);
  try {
    await navigator.share({ text });
  } catch (error) {
    // The player has closed the sheet, or has tapped again while it was open.
    const isCalledOff = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!isCalledOff) await copy(text);
  }
}
