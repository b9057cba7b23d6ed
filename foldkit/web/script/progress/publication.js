// Which publication this page is an edition of. Results and streaks belong to that, and not to one export.
//
// No key that foldkit could write into the page would do: an author may change the title, the first day and any
// puzzle, while two pages of one site may share all three. So the browser remembers the editions that it has met.
// A page belongs with one that was at the same address, or else with one that is mostly the same: a page that
// has moved, or its translation.

/** @import { Fields } from "./store.js" */
import { DATA } from "../data.js";
import { keyOf, keysFrom, read, update } from "./store.js";

const address = location.host + location.pathname.replace(/\/?(\bindex)?(\.html?)?$/, "");

/** @param {unknown} ours @param {unknown} theirs */
function mostlyAlike(ours, theirs) {
  if (!Array.isArray(ours) || !Array.isArray(theirs)) return false;
  return 2 * ours.filter((mark) => theirs.includes(mark)).length > Math.max(ours.length, theirs.length);
}

/** Its name in this browser, if it is known here. @param {Fields} edition */
export function publicationOf({ address, marks }) {
  const known = keysFrom(keyOf("edition")).map(read);
  const kin = known.find((each) => each.address === address) ?? known.find((each) => mostlyAlike(each.marks, marks));
  return typeof kin?.publication === "string" ? kin.publication : undefined;
}

/** A new publication is named after its first edition. */
export const PUBLICATION = publicationOf({ address, marks: DATA.marks }) ?? DATA.edition;

update(keyOf("edition", DATA.edition, address), { publication: PUBLICATION, address, marks: DATA.marks });
