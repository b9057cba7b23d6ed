// Browsers without a screen: the page's own script runs on a storage, a clock and a chance that a test controls.
// test_history.py writes the script and the pages' data into the file that FOLDKIT_PAGES names.

import { readFileSync } from "node:fs";

const { script, pages } = JSON.parse(readFileSync(process.env.FOLDKIT_PAGES, "utf8"));
const GLOBALS = ["document", "location", "localStorage", "Date", "performance", "crypto", "Math"];
const runScript = new Function(...GLOBALS, `${script}\nreturn Object.assign({}, ...Object.values(modules));`);

export const DAY = 86_400_000;

/** Gives a function that draws numbers from 0 up to 1, the same ones for the same seed. */
export function seeded(seed) {
  let state = seed * 7919 + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export const oneOf = (items, chance) => items[Math.floor(chance() * items.length)];

/** A storage whose own properties are its keys, as a browser's are. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    this[key] = text;
  }
}

let browserCount = 0;

export class Browser {
  storage = new Storage();

  constructor(at = "2027-01-12T09:00Z") {
    browserCount += 1;
    this.chance = seeded(browserCount);
    this.now = Date.parse(at);
  }

  wait(milliseconds) {
    this.now += milliseconds;
  }

  /** Opens a page in a new tab, and gives all that its modules export. */
  open(name, address = name) {
    const browser = this;
    const data = JSON.stringify(pages[name]);
    const document = { getElementById: () => ({ textContent: data }) };
    const location = { host: "puzzles.example", pathname: `/${address}.html` };
    class Clock extends Date {
      constructor(time = browser.now) {
        super(time);
      }

      static now = () => browser.now;
    }
    const crypto = { getRandomValues: (numbers) => numbers.map(() => this.chance() * 2 ** 31) };
    const math = Object.create(Math, { random: { value: this.chance } });
    const tab = runScript(document, location, this.storage, Clock, { now: Clock.now }, crypto, math);
    tab.openHistory();
    return tab;
  }
}

/** Starts or resumes a try, as the page does. */
export function started(attempt) {
  attempt.begin();
  attempt.start();
  attempt.save();
  return attempt;
}

/** Makes a fold that no puzzle here starts with. */
export function stray(attempt) {
  attempt.fold([6, 5]);
  attempt.save();
  return attempt;
}

export function solve(attempt) {
  started(attempt).unfold("restart");
  for (const fold of attempt.puzzle.solution) attempt.fold(fold);
  attempt.conclude();
  return attempt;
}

export function end(attempt, ending) {
  started(attempt).end(ending);
  attempt.conclude();
  return attempt;
}

export function currentTry(tab) {
  const { round, index } = tab.entryOn(tab.currentDay());
  return round.firstTry(index);
}

/** Gives all that a page shows of the player's progress. */
export function figures(tab) {
  const rounds = tab.ROUNDS.map((round) => ({
    best: round.best,
    goesOnAt: round.goesOnAt,
    shapes: round.attempts.map((attempt) => ({
      puzzle: attempt.puzzle.stored.id,
      events: attempt.events,
      milliseconds: attempt.milliseconds,
      solvedIn: attempt.solvedIn,
      practice: round.practice(attempt.index).events,
    })),
  }));
  const days = [...tab.playedDays()].map(([day, { inTime, star, solved }]) => ({ day, inTime, star, solved }));
  return { rounds, days, ...tab.dailyFigures() };
}
