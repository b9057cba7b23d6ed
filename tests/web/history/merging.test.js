// Three browsers play at random and pass files about. Whatever they did, merging must behave as a union does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, DAY, end, figures, oneOf, seeded, solve, started, stray } from "./browsers.js";

const SEEDS = 12;
const STEPS = 45;
const PAGES = ["pair", "level", "daily"];

/** Opens a shape as a player might: the next of a round, a recent day, or a practice of one that is over. */
function openShape(tab, chance) {
  const [round] = tab.ROUNDS;
  if (round.menu.kind === "level") {
    if (chance() < 0.1) round.dealAgain();
    else round.goOn();
  }
  const recent = tab.IS_DAILY && tab.entryOn(tab.today() - oneOf([0, 0, 0, 1], chance));
  const index = recent ? recent.index : (round.nextFrom() ?? oneOf([...round.shapes.keys()], chance));
  const first = round.firstTry(index);
  if (first.mayComeBack) first.comeBack();
  return first.ending ? round.practice(index) : first;
}

function playSomething(browser, chance) {
  const tab = browser.open(oneOf(PAGES, chance));
  const attempt = started(openShape(tab, chance));
  browser.wait(Math.floor(chance() * 20_000));
  const actions = [
    solve,
    solve,
    solve,
    solve,
    stray,
    stray,
    () => attempt.save(),
    () => end(attempt, "skipped"),
    () => end(attempt, "time"),
    () => {
      attempt.countHint();
      attempt.save();
    },
  ];
  oneOf(actions, chance)(attempt);
}

/** Gives three browsers after some days of play. One's clock is an hour slow. */
function played(seed, { passFiles }) {
  const chance = seeded(seed);
  const browsers = [new Browser(), new Browser(), new Browser("2027-01-12T08:00Z")];
  for (let step = 0; step < STEPS; step++) {
    const browser = oneOf(browsers, chance);
    const luck = chance();
    if (luck < 0.08 && browser.now < Date.parse("2027-01-18")) for (const each of browsers) each.wait(DAY);
    else if (luck < 0.25 && passFiles) browser.open("pair").loadProgress(fileOf(oneOf(browsers, chance)));
    else playSomething(browser, chance);
  }
  return browsers;
}

const fileOf = (browser) => browser.open("pair").progressFile();
const shownIn = (browser) => PAGES.map((page) => figures(browser.open(page)));

function merged(files, now) {
  const browser = new Browser();
  browser.now = now;
  for (const file of files) browser.open("daily").loadProgress(file);
  return browser;
}

function assertNothingLost(before, after) {
  const kept = new Map(
    after
      .open("pair")
      .currentHistory()
      .records.map((record) => [record.id, record]),
  );
  for (const record of before.open("pair").currentHistory().all("try")) {
    assert.deepEqual(kept.get(record.id).events.slice(0, record.events.length), record.events);
  }
  for (const page of ["pair", "daily"]) {
    const own = figures(before.open(page));
    const all = figures(after.open(page));
    for (const name of ["longest", "played", "stars"]) assert.ok(all[name] >= own[name], name);
    for (const [index, shape] of own.rounds[0].shapes.entries()) {
      const mergedShape = all.rounds[0].shapes[index];
      if (shape.solvedIn) assert.ok(mergedShape.solvedIn > 0 && mergedShape.solvedIn <= shape.solvedIn);
      if (shape.events.includes("matched")) assert.ok(mergedShape.events.includes("matched"));
      const hasFold = ({ events }) => events.some((event) => event.includes(" "));
      if (hasFold(shape)) assert.ok(hasFold(mergedShape));
    }
  }
}

test("merging in any order, and any number of times, gives the same figures and loses nothing", () => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const browsers = played(seed, { passFiles: true });
    const [a, b, c] = browsers.map(fileOf);
    const { now } = browsers[0];
    const whole = merged([a, b, c], now);
    const expected = shownIn(whole);
    const inTwoSteps = fileOf(merged([c, b], now));
    for (const files of [
      [c, a, b],
      [b, b, c, a, c, a],
      [a, inTwoSteps],
    ]) {
      assert.deepEqual(shownIn(merged(files, now)), expected, `seed ${seed}`);
    }
    for (const browser of browsers) assertNothingLost(browser, whole);
    for (const file of [c, b, a]) browsers[0].open("level").loadProgress(file);
    assert.deepEqual(shownIn(browsers[0]), expected, `seed ${seed}`);
  }
});

test("a best that one browser set on its own survives a merge", () => {
  let bests = 0;
  for (let seed = 101; seed <= 100 + SEEDS; seed++) {
    const browsers = played(seed, { passFiles: false });
    const whole = merged(browsers.map(fileOf), browsers[0].now);
    for (const page of ["pair", "level"]) {
      const own = Math.max(...browsers.map((browser) => browser.open(page).ROUNDS[0].best));
      const { best } = whole.open(page).ROUNDS[0];
      assert.ok(best >= own, `seed ${seed}`);
      if (page === "level") assert.equal(best, own, "no round that nobody played sets a best");
      if (own) bests += 1;
    }
  }
  assert.ok(bests > SEEDS / 2);
});

test("damaged records are left out, and the rest is loaded", () => {
  const chance = seeded(5);
  const [browser] = played(5, { passFiles: true });
  const junk = [null, -1, 1.5, 1e300, "", "matched", [], [7], ["left z"], {}, true];
  for (let round = 0; round < 30; round++) {
    const file = JSON.parse(fileOf(browser));
    for (const record of file.history) {
      if (chance() < 0.5) record[oneOf(Object.keys(record), chance)] = oneOf(junk, chance);
    }
    const other = merged([JSON.stringify(file)], browser.now);
    assert.ok(other.open("pair").currentHistory().records.length > file.history.length / 3);
    shownIn(other);
    playSomething(other, chance);
  }
});
