// A level's rounds: which one the player is in, which one waits to be finished, and what the next one is dealt.

/** @import { Menu } from "../data.js" */
/** @import { History, RoundRecord } from "./history.js" */
import { byTime, grouped } from "./history.js";
import { knowsTheWay, outcomeOf, scoredTry, wasPlayed } from "./tries.js";

/** When every silhouette has been dealt, this share of them, those dealt last, are held back for a while. */
const HELD_BACK = 1 / 2;

/**
 * Gives the last record that the player's play has added to a round, or else the round's own.
 * @param {History} history
 * @param {RoundRecord} round
 */
function lastActivity(history, round) {
  const lastTry = history.triesOf("round", round.id).at(-1);
  return lastTry && lastTry.at > round.at ? lastTry : round;
}

/**
 * Gives the rounds that a menu has dealt. The one that the player was in last comes last.
 * @param {History} history
 * @param {Menu} menu
 */
export function roundsOf(history, menu) {
  return history.remember(`rounds of ${menu.key}`, () => {
    const rounds = history.all("round").filter(({ stock, places }) => {
      return stock === menu.key && places.length === menu.deal && places.every((place) => menu.puzzles[place]);
    });
    return rounds.sort((first, second) => byTime(lastActivity(history, first), lastActivity(history, second)));
  });
}

/**
 * Gives the index of the first shape of a round that is still to be played, or null if the round is finished.
 * @param {History} history
 * @param {Menu} menu
 * @param {RoundRecord} round
 */
export function firstOpenShape(history, menu, round) {
  const triesByPuzzle = grouped(history.triesOf("round", round.id), (record) => record.puzzle);
  for (const [index, place] of round.places.entries()) {
    const scored = scoredTry(triesByPuzzle.get(menu.puzzles[place].stored.id) ?? []);
    if (!scored || !outcomeOf(scored).ending) return index;
  }
  return null;
}

/**
 * Gives the round to go on with, if any is unfinished and has not been given up. With a file from another device
 * there may be several. The latest that has any play in it comes first, and the others wait their turn.
 * @param {History} history
 * @param {Menu} menu
 */
export function unfinishedRound(history, menu) {
  const rounds = roundsOf(history, menu);
  const replacements = grouped(rounds, (round) => round.replaces);
  const waiting = rounds.filter((round) => {
    const lastPlayed = lastActivity(history, round).at;
    const isGivenUp = replacements.get(round.id)?.some((replacement) => replacement.at > lastPlayed);
    return !isGivenUp && firstOpenShape(history, menu, round) !== null;
  });
  const played = waiting.filter((round) => history.triesOf("round", round.id).some(wasPlayed));
  return played.at(-1) ?? waiting.find((round) => round === rounds.at(-1));
}

/**
 * Gives the places in a level's stock of the puzzles for a new round.
 *
 * Every silhouette is dealt before any comes back. Among a silhouette's puzzles, one whose way the player has not
 * seen comes first, and then one that has been dealt less often.
 * @param {History} history
 * @param {Menu} menu
 */
export function deal(history, menu) {
  const rounds = roundsOf(history, menu);
  /** @param {number} place */
  const silhouetteAt = (place) => menu.puzzles[place].silhouette ?? place;
  const pastPlaces = rounds.flatMap((round) => round.places);
  const pastSilhouettes = rounds.flatMap((round) => [...(round.earlier ?? []), ...round.places.map(silhouetteAt)]);
  const pastDeals = grouped(pastPlaces, (place) => place);
  /** @param {number} place */
  const timesDealt = (place) => pastDeals.get(place)?.length ?? 0;
  /** @param {number} place */
  const isKnown = (place) => knowsTheWay(history, menu.puzzles[place].stored.id);

  /** @type {number[]} */
  const hand = [];
  while (hand.length < (menu.deal ?? 0)) {
    const placesLeft = [...menu.puzzles.keys()].filter((place) => !hand.includes(place));
    const placesBySilhouette = grouped(placesLeft, silhouetteAt);
    const dealt = [...pastSilhouettes, ...hand.map(silhouetteAt)];
    const due = dueSilhouettes([...placesBySilhouette.keys()], dealt);
    const lookAlikes = placesBySilhouette.get(atRandom(due)) ?? [];
    const leastKnown = withLeast(lookAlikes, (place) => Number(isKnown(place)));
    const leastDealt = withLeast(leastKnown, timesDealt);
    hand.push(atRandom(leastDealt));
  }
  return hand;
}

/**
 * Gives the silhouettes that may be dealt next: those that have not come yet in this pass through them all.
 * @param {number[]} silhouettes
 * @param {number[]} dealt All that have been dealt, in order.
 */
function dueSilhouettes(silhouettes, dealt) {
  let due = new Set(silhouettes);
  for (const silhouette of dealt) {
    due.delete(silhouette);
    if (!due.size) due = new Set(silhouettes);
  }
  const heldBack = Math.floor(silhouettes.length * HELD_BACK);
  const recent = new Set(dealt.slice(Math.max(0, dealt.length - heldBack)));
  return withLeast([...due], (silhouette) => Number(recent.has(silhouette)));
}

/**
 * Gives all the items whose measure is the least.
 * @param {number[]} items
 * @param {(item: number) => number} measure
 */
function withLeast(items, measure) {
  const least = Math.min(...items.map(measure));
  return items.filter((item) => measure(item) === least);
}

/** @param {number[]} items */
const atRandom = (items) => items[Math.floor(Math.random() * items.length)];
