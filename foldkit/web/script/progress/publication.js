// Which editions make one publication with this page. Results and streaks belong to that, and not to one export.
//
// No key that foldkit could write into the page would do: an author may change the title, the first day and any
// puzzle, while two pages of one site may share all three. So the history has a record of each edition that was seen.
// Two belong together if they were at the same address, or are mostly the same, as a page is that has been moved,
// archived or translated.

/** @import { EditionRecord, History } from "./history.js" */
import { DATA } from "../data.js";

// A folder, its index.html and its index are one address.
const ADDRESS = location.host + location.pathname.replace(/\/?(\bindex)?(\.html?)?$/, "");

/** @type {EditionRecord} */
export const THIS_EDITION = {
  kind: "edition",
  id: `edition.${DATA.edition}.${ADDRESS}`,
  at: 0,
  name: DATA.edition,
  address: ADDRESS,
  marks: DATA.marks,
};

/**
 * @param {EditionRecord} first
 * @param {EditionRecord} second
 */
function belongTogether(first, second) {
  if (first.address === second.address) return true;
  if (first.follows === second.name || second.follows === first.name) return true;
  const shared = first.marks.filter((mark) => second.marks.includes(mark));
  const mostMarks = Math.max(first.marks.length, second.marks.length);
  return shared.length > mostMarks / 2;
}

/** @param {EditionRecord[]} editions */
function namesLinkedToThisPage(editions) {
  const linked = new Set([THIS_EDITION]);
  // A loop over a set also visits what is added meanwhile, so this follows chains of any length.
  for (const member of linked) {
    for (const edition of editions) {
      if (!linked.has(edition) && belongTogether(member, edition)) linked.add(edition);
    }
  }
  const names = new Set();
  for (const { name, follows } of linked) {
    names.add(name);
    if (follows !== undefined) names.add(follows);
  }
  return names;
}

/** The clock writes to the history every second, but new editions are rare, so the answer is kept until one comes. */
let lastAnswer = { editionIds: "", names: namesLinkedToThisPage([]) };

/**
 * Gives the names of the editions whose tries count on this page.
 * @param {History} history
 * @returns {Set<string>}
 */
export function ourEditions(history) {
  return history.remember("our editions", () => {
    const records = history.all("edition");
    const editionIds = records.map(({ id }) => id).join();
    if (editionIds !== lastAnswer.editionIds) lastAnswer = { editionIds, names: namesLinkedToThisPage(records) };
    return lastAnswer.names;
  });
}
