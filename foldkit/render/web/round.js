// A round in progress: its attempts, their clocks, and the result file. It touches nothing on the page.
class Attempt {
  papers = [Rules.flat];
  moves = [];
  folds = 0;
  matched = false;
  ended = false;
  #banked = 0;
  #started = null;

  constructor(puzzle, level) {
    this.puzzle = puzzle;
    this.level = level;
    this.outline = puzzle.stored.outline.join("");
    this.limit = Math.round(level.time_limit * 1000);
  }

  get paper() { return this.papers.at(-1); }
  get running() { return this.#started !== null; }
  get expired() { return this.#elapsed > this.limit; }
  get milliseconds() { return Math.min(this.#elapsed, this.limit); }
  get #elapsed() { return Math.floor(this.#banked + (this.running ? performance.now() - this.#started : 0)); }
  get full() { return this.moves.length >= DATA.mostMoves; }

  start() { this.#started ??= performance.now(); }

  stop() {
    this.#banked = this.#elapsed;
    this.#started = null;
  }

  end() {
    this.stop();
    this.ended = true;
  }

  fold(fold) {
    this.moves.push(Rules.moveName(this.paper, fold));
    this.papers.push(Rules.fold(this.paper, fold).after);
    this.folds += 1;
    this.matched = this.paper === this.outline;
  }

  // "undo" takes back one fold and "restart" all of them. The folds stay in the count.
  unfold(move) {
    this.moves.push(move);
    this.papers.length = move === "undo" ? this.papers.length - 1 : 1;
  }
}

class Round {
  index = 0;

  constructor(menu) {
    this.menu = menu;
    const puzzles = menu.deal ? Round.#deal(menu.puzzles, menu.deal) : menu.puzzles;
    this.attempts = puzzles.map((puzzle) => new Attempt(puzzle, menu.levels[puzzle.level]));
  }

  // At random, with look-alikes only when the silhouettes run out.
  static #deal(puzzles, count) {
    const shuffled = puzzles.map((puzzle) => [Math.random(), puzzle]).sort(([a], [b]) => a - b).map(([, p]) => p);
    const oneOfEach = new Map(shuffled.map((puzzle) => [puzzle.silhouette, puzzle])).values();
    return [...new Set([...oneOfEach, ...shuffled])].slice(0, count);
  }

  get attempt() { return this.attempts[this.index]; }
  get last() { return this.index === this.attempts.length - 1; }

  result() {
    const attempts = this.attempts.map(({ puzzle, moves, milliseconds }) =>
      ({ puzzle: puzzle.stored, moves, seconds: milliseconds / 1000 }));
    return { ...this.menu.header, attempts };
  }
}
