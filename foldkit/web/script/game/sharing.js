// A line about a finished puzzle that gives away no fold, and not even the outline.

/** @import { Try } from "../progress/round.js" */
import { DATA } from "../data.js";
import { announce, byId, fill } from "../dom.js";
import { streak } from "../progress/contents.js";
import { today } from "../progress/days.js";
import { counted, dotted, minutes } from "../words.js";

const MOST_SQUARES = 12;

/** @param {Try} attempt */
function shareLine(attempt) {
  const { round, puzzle, matched, folds, fewest, hints, known, untimed, practice, day } = attempt;
  const number = round.firstNumber === null ? null : attempt.number;
  // A green square for each fold that was needed, and a yellow one for each that was not.
  const squares = "🟩".repeat(fewest) + "🟨".repeat(Math.max(0, Math.min(folds, MOST_SQUARES) - fewest));
  const line = dotted(
    `${DATA.title} ${number === null ? `(${attempt.level.name})` : `#${number}`}`,
    matched ? `${squares} ${counted(folds, "fold")} (fewest ${fewest})` : "⬜ not solved",
    matched && (untimed ? "untimed" : minutes(attempt.milliseconds)),
    hints > 0 && counted(hints, "hint"),
    (practice || known) && "not a first try",
    day === today() && streak() > 1 && `${streak()}-day streak`,
  );
  // The address of a file on disk is of no use to others, and may hold the player's name.
  if (!location.protocol.startsWith("http")) return line;
  return `${line} ${location.origin}${location.pathname}#${number ?? puzzle.stored.id}`;
}

/** Shows the line, and hands it to a phone's share sheet or else to the clipboard. @param {Try} attempt */
export async function share(attempt) {
  const text = shareLine(attempt);
  fill({ note: text });
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    fill({ share: "Copied" });
    announce(`Copied: ${text}`);
  } catch {
    getSelection()?.selectAllChildren(byId("note"));
    announce(`Selected, for you to copy: ${text}`);
  }
}
