// A line about a finished puzzle that gives away no fold, and not even the outline.

/** @import { Try } from "../progress/round.js" */
import { DATA } from "../data.js";
import { announce, byId, fill } from "../dom.js";
import { today } from "../progress/days.js";
import { streak } from "../progress/streaks.js";
import { dotted, minutes, say } from "../words.js";

const MOST_SQUARES = 12;

/** It tells of the first try, unless that failed and a later one has not. @param {Try} attempt */
function shareLine(attempt) {
  const { puzzle, level, fewest, hints, known, solvedIn, day } = attempt;
  const practice = !attempt.matched && solvedIn > 0;
  const [matched, folds] = practice ? [true, solvedIn] : [attempt.matched, attempt.folds];
  // A green square for each fold that was needed, and a yellow one for each that was not.
  const squares = "🟩".repeat(fewest) + "🟨".repeat(Math.max(0, Math.min(folds, MOST_SQUARES) - fewest));
  const line = dotted(
    `${DATA.title} ${puzzle.number ? say("numbered", { number: puzzle.number }) : `(${level.title})`}`,
    matched ? `${squares} ${say("folds_and_fewest", { count: folds, fewest })}` : `⬜ ${say("not_solved")}`,
    matched && (attempt.untimed || practice ? say("untimed") : minutes(attempt.milliseconds)),
    hints > 0 && say("hints", { count: hints }),
    (practice || known) && say("not_first_try"),
    day !== null && day >= today() && streak() > 1 && say("streak", { count: streak() }),
  );
  // The address of a file on disk is of no use to others, and may hold the player's name.
  if (!location.protocol.startsWith("http")) return line;
  return `${line} ${location.origin}${location.pathname}#${puzzle.stored.id}`;
}

/** Shows the line, and hands it to a phone's share sheet or else to the clipboard. @param {Try} attempt */
export async function share(attempt) {
  const text = shareLine(attempt.round.firstTry(attempt.index));
  fill({ note: text });
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    fill({ share: say("copied") });
    announce(say("copied_line", { line: text }));
  } catch {
    getSelection()?.selectAllChildren(byId("note"));
    announce(say("selected_line", { line: text }));
  }
}
