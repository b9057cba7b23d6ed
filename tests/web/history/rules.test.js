// What is worked out from a history, case by case.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, currentTry, DAY, end, solve, started, stray } from "./browsers.js";

const firstTry = (tab, index = 0) => tab.ROUNDS[0].firstTry(index);

function playRound(round) {
  round.goOn();
  for (const index of round.shapes.keys()) solve(round.firstTry(index));
}

/** Solves the current puzzle of a daily page on each of these dates of January 2027. */
function playOn(browser, page, dates) {
  for (const date of dates) {
    browser.now = Date.UTC(2027, 0, date, 9);
    solve(currentTry(browser.open(page, "daily")));
  }
}

function figuresOn(browser, page, date) {
  browser.now = Date.UTC(2027, 0, date, 9);
  return browser.open(page, "daily").dailyFigures();
}

for (const leftFor of [30_000, 61_000]) {
  test(`a look of ${leftFor} ms on one device erases no fold on another`, () => {
    const phone = new Browser();
    const look = started(firstTry(phone.open("pair")));
    phone.wait(leftFor);
    if (look.overdue) end(look, "time");
    else look.save();
    const laptop = new Browser().open("pair");
    stray(started(firstTry(laptop)));
    laptop.loadProgress(phone.open("pair").progressFile());
    assert.deepEqual([firstTry(laptop).folds, firstTry(laptop).ending], [1, null]);
  });
}

test("folds that lose to another device's try are there to practise on", () => {
  const phone = new Browser().open("pair");
  const laptop = new Browser().open("pair");
  solve(firstTry(phone));
  const { moves } = stray(started(firstTry(laptop)));
  laptop.loadProgress(phone.progressFile());
  assert.ok(firstTry(laptop).matched);
  assert.deepEqual(laptop.ROUNDS[0].practice(0).moves, moves);
});

test("a file's unfinished round waits its turn behind the one in play", () => {
  const rounds = [];
  const tabs = [new Browser().open("level"), new Browser("2027-01-12T10:00Z").open("level")];
  for (const tab of tabs) {
    const [round] = tab.ROUNDS;
    round.goOn();
    solve(round.firstTry(0));
    rounds.push(round.dealId);
  }
  tabs[1].loadProgress(tabs[0].progressFile());
  const [round] = tabs[1].ROUNDS;
  for (const id of rounds.reverse()) {
    round.goOn();
    assert.deepEqual([round.dealId, round.nextFrom()], [id, 1]);
    solve(round.firstTry(1));
    solve(round.firstTry(2));
  }
  assert.equal(round.goesOnAt, null);
});

test("a round that was given up does not come back", () => {
  const [round] = new Browser().open("level").ROUNDS;
  round.goOn();
  solve(round.firstTry(0));
  round.dealAgain();
  playRound(round);
  assert.equal(round.goesOnAt, null);
});

test("a level's best carries on to a page with another stock", () => {
  const browser = new Browser();
  playRound(browser.open("level").ROUNDS[0]);
  assert.equal(browser.open("other-stock").ROUNDS[0].best, 96);
});

test("a file brings the progress of a page that has since been archived", () => {
  const phone = new Browser();
  solve(firstTry(phone.open("pair", "current")));
  solve(firstTry(phone.open("six", "current")));
  const laptop = new Browser();
  laptop.open("pair", "archive");
  assert.equal(laptop.open("six", "current").loadProgress(phone.open("six", "current").progressFile()), "loaded");
  assert.ok(firstTry(laptop.open("pair", "archive")).matched);
  assert.ok(firstTry(laptop.open("six", "current")).matched);
});

test("every silhouette is dealt before any comes back, and none comes straight back", () => {
  const browser = new Browser();
  const [round] = browser.open("level").ROUNDS;
  const count = new Set(round.menu.puzzles.map((puzzle) => puzzle.silhouette)).size;
  const dealt = [];
  while (dealt.length < 3 * count) {
    round.dealAgain();
    dealt.push(...round.shapes.map((puzzle) => puzzle.silhouette));
  }
  for (const pass of [0, 1, 2]) assert.equal(new Set(dealt.slice(pass * count, (pass + 1) * count)).size, count);
  for (const start of dealt.keys()) {
    const stretch = dealt.slice(start, start + 9);
    assert.equal(new Set(stretch).size, stretch.length);
  }
});

test("a skipped shape can be taken up with its time, until its solution is shown", () => {
  const browser = new Browser();
  const tab = browser.open("pair");
  const attempt = started(firstTry(tab));
  browser.wait(9000);
  end(attempt, "skipped");
  browser.wait(DAY);
  const again = firstTry(browser.open("pair"));
  assert.ok(again.mayComeBack);
  again.comeBack();
  solve(again);
  assert.deepEqual([firstTry(tab).matched, firstTry(tab).milliseconds], [true, 9000]);

  tab.noteSolutionShown(end(firstTry(tab, 1), "skipped").puzzle);
  assert.ok(!firstTry(tab, 1).mayComeBack);
});

test("a look at a day is not play, and a star at a later try counts in the figures", () => {
  const tab = new Browser().open("daily");
  end(currentTry(tab), "time");
  assert.equal(tab.dailyFigures().played, 0);
  solve(tab.ROUNDS[0].practice(currentTry(tab).index));
  assert.deepEqual(tab.dailyFigures(), { streak: 1, longest: 1, played: 1, stars: 1 });
});

test("a puzzle that comes back in a later month is new on its new date", () => {
  const browser = new Browser();
  playOn(browser, "daily", [2]);
  browser.now = Date.parse("2027-02-05T09:00Z");
  const tab = browser.open("february", "daily");
  assert.ok(!firstTry(tab, 1).begun);
  solve(firstTry(tab, 1));
  assert.deepEqual([...tab.playedDays().keys()].map(tab.isoDate), ["2027-01-02", "2027-02-02"]);
  assert.equal(tab.dailyFigures().streak, 0);
});

for (const [daysPaused, streak] of [
  [1, 1],
  [2, 0],
]) {
  test(`a try that is paused over ${daysPaused} midnights stays with its own day`, () => {
    const browser = new Browser("2027-01-12T23:59Z");
    const { index } = stray(started(currentTry(browser.open("daily"))));
    browser.wait((daysPaused - 1) * DAY + 120_000);
    const tab = browser.open("daily");
    solve(firstTry(tab, index));
    assert.deepEqual([...tab.playedDays().keys()].map(tab.isoDate), ["2027-01-12"]);
    assert.equal(tab.dailyFigures().longest, streak);
    assert.ok(!currentTry(tab).begun);
  });
}

test("a weekly column's streak counts its Fridays, each of which stands for a week", () => {
  const browser = new Browser();
  playOn(browser, "fridays", [1, 14, 15]);
  assert.equal(figuresOn(browser, "fridays", 28).streak, 3);
  assert.equal(figuresOn(browser, "fridays", 29).streak, 0);
  playOn(browser, "fridays", [29]);
  assert.deepEqual(figuresOn(browser, "fridays", 30), { streak: 1, longest: 3, played: 4, stars: 4 });
});

test("a weekly streak goes on into an edition that has only the later weeks", () => {
  const browser = new Browser();
  playOn(browser, "fridays", [22, 29]);
  playOn(browser, "later-fridays", [36]);
  assert.equal(figuresOn(browser, "later-fridays", 37).streak, 3);
});

test("days that were missed stay missed when a daily page turns weekly", () => {
  const browser = new Browser();
  playOn(browser, "daily", [8, 15]);
  assert.equal(figuresOn(browser, "later-fridays", 36).longest, 1);
});

test("a round in a file takes the place of one that was only opened", () => {
  const phone = new Browser().open("level");
  phone.ROUNDS[0].goOn();
  end(firstTry(phone), "skipped");
  const laptop = new Browser("2027-01-12T10:00Z").open("level");
  laptop.ROUNDS[0].goOn();
  started(firstTry(laptop));
  laptop.loadProgress(phone.progressFile());
  assert.equal(laptop.ROUNDS[0].goesOnAt, 1);
});

test("streaks from two browsers join, though each has met another edition", () => {
  const phone = new Browser();
  const laptop = new Browser();
  playOn(phone, "daily", [10, 11]);
  playOn(laptop, "renamed", [12]);
  laptop.open("renamed", "daily").loadProgress(phone.open("daily").progressFile());
  assert.deepEqual(figuresOn(laptop, "renamed", 12), { streak: 3, longest: 3, played: 3, stars: 3 });
});

test("other pages of the site play no day, though they have its puzzle", () => {
  const browser = new Browser();
  browser.open("daily");
  for (const page of ["twenty", "titled", "shuffled"]) solve(firstTry(browser.open(page), 11));
  const tab = browser.open("daily");
  assert.ok(!currentTry(tab).begun);
  assert.equal(tab.dailyFigures().played, 0);
});

test("what 1.1.0 kept of tries that Play again had erased carries over", () => {
  const browser = new Browser();
  const { menu } = browser.open("pair").ROUNDS[0];
  const days = browser.open("daily").ENTRIES;
  browser.storage[`foldkit.round.1.${menu.key}`] = '{"record":false}';
  browser.storage[`foldkit.puzzle.1.${menu.puzzles[0].stored.id}`] = '{"folds":3,"days":[]}';
  browser.storage[`foldkit.puzzle.1.${days[10].puzzle.stored.id}`] = `{"folds":2,"days":[${days[10].day}]}`;
  assert.equal(firstTry(browser.open("pair")).solvedIn, 3);
  assert.equal(firstTry(browser.open("twenty")).solvedIn, 0);
  assert.deepEqual(browser.open("daily").dailyFigures(), { streak: 1, longest: 1, played: 1, stars: 1 });
});
