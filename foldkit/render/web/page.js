// The controls: what each button and key does, and what the page then shows and says.
(() => {
  const directions = [...byId("directions").children];
  const sides = [...byId("sides").children];
  let round = null;
  let direction = 0;
  let line = 0;
  let hovered = null; // the side whose fold button is under the pointer
  let shown = 0; // how many pictures of the solution have been asked for

  const capital = (text) => text[0].toUpperCase() + text.slice(1);
  const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
  const enable = (button, enabled) => button.setAttribute("aria-disabled", !enabled);
  const offered = (inDirection = direction) => Rules.creases(round.attempt.paper, inDirection);
  const foldOf = (side) => [2 * direction + side, line];
  const creaseWords = () => Rules.creaseName(round.attempt.paper, direction, line);
  const say = (text) => { byId("live").textContent = text; };

  function coverage() {
    const { paper, outline } = round.attempt;
    return `The paper covers ${counted(Rules.area(paper), "square")}; the outline covers ${Rules.area(outline)}.`;
  }

  // Drawing

  function showSection(name) {
    for (const id of ["welcome", "game", "summary"]) byId(id).hidden = id !== name;
    scrollTo(0, 0);
  }

  function figure(id, value, aside) {
    byId(id).replaceChildren(`${value} `, Object.assign(document.createElement("small"), { textContent: aside }));
  }

  function drawClock() {
    figure("clock", minutes(round.attempt.milliseconds / 1000), `of ${minutes(round.attempt.limit / 1000)}`);
  }

  function drawBoard() {
    const { paper, outline, running } = round.attempt;
    const crease = running && offered().includes(line) ? [direction, line] : null;
    const side = hovered ?? sides.findIndex((button) => button.matches(":focus-visible"));
    Board.draw({ paper, outline, crease, preview: crease && side >= 0 ? foldOf(side) : null });
  }

  function drawControls() {
    const { paper, papers } = round.attempt;
    const lines = offered();
    directions.forEach((button, index) => {
      button.setAttribute("aria-pressed", index === direction);
      enable(button, offered(index).length > 0);
    });
    byId("crease").textContent = lines.length ? capital(creaseWords().replace(/^the /, "")) : "No crease is left";
    for (const [side, id] of ["back", "forth"].entries()) {
      enable(byId(id), lines.includes(line + 2 * side - 1));
      byId(id).setAttribute("aria-label", `Move the crease towards the ${DATA.parts[2 * direction + side]}`);
      byId(id).firstChild.style.rotate = `${[0, 90, -45, 45][direction]}deg`;
      const { refusal } = Rules.fold(paper, foldOf(side));
      enable(sides[side], !refusal);
      sides[side].firstChild.textContent = `Fold ${DATA.parts[2 * direction + side]} part`;
      sides[side].lastChild.textContent = refusal ?? "";
    }
    for (const id of ["undo", "restart"]) enable(byId(id), papers.length > 1);
  }

  function draw() {
    const { ended, running, folds, puzzle } = round.attempt;
    const paused = !ended && !running;
    figure("shape", round.index + 1, `of ${round.attempts.length}`);
    figure("folds", folds, `(fewest ${puzzle.stored.min_folds})`);
    byId("cover").hidden = !paused;
    byId("board").style.visibility = paused ? "hidden" : "";
    byId("controls").inert = paused;
    byId("controls").hidden = ended;
    byId("between").hidden = !ended;
    drawClock();
    drawControls();
    drawBoard();
  }

  // Playing

  // Put the crease on the offered line nearest to a point, turning it if its direction has none.
  function placeCrease([x, y]) {
    if (!offered().length) direction = Math.max(0, directions.findIndex((_, index) => offered(index).length));
    const [a, b] = DATA.normals[direction];
    const away = (candidate) => Math.abs(candidate - a * x - b * y);
    line = offered().sort((p, q) => away(p) - away(q))[0] ?? line;
  }

  function middleOfPaper() {
    const points = Rules.triangles(round.attempt.paper);
    return [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length / 4);
  }

  function tell(event = "") {
    draw();
    say(`${event} ${offered().length ? `The crease is on ${creaseWords()}.` : "No crease is left."}`.trim());
  }

  function afterMove(event) {
    hovered = null;
    if (round.attempt.matched) return endShape("Matched", `${event} ${coverage()}`);
    placeCrease(middleOfPaper());
    tell(`${event} ${coverage()}`);
  }

  // Wraps an action that only a running shape allows.
  const inPlay = (action) => (...values) => {
    tick();
    if (round?.attempt.running) action(...values);
  };

  const turn = inPlay((index) => {
    if (!offered(index).length) return say("No crease in that direction has paper on both sides.");
    direction = index;
    if (directions.includes(document.activeElement)) directions[index].focus({ preventScroll: true });
    placeCrease(middleOfPaper());
    tell();
  });

  const step = inPlay((by) => {
    if (!offered().includes(line + by)) return tell("There is no paper beyond.");
    line += by;
    tell();
  });

  const fold = inPlay((side) => {
    const part = DATA.parts[2 * direction + side];
    const { refusal } = Rules.fold(round.attempt.paper, foldOf(side));
    if (refusal) return say(`Folding the ${part} part ${refusal}.`);
    const event = `Folded the ${part} part over ${creaseWords()}.`;
    round.attempt.fold(foldOf(side));
    afterMove(event);
  });

  const unfold = inPlay((move) => {
    if (round.attempt.papers.length === 1) return say("The sheet is already flat.");
    round.attempt.unfold(move);
    afterMove(move === "undo" ? "Took back one fold." : "The sheet is flat again.");
  });

  const pause = inPlay(() => {
    round.attempt.stop();
    draw();
    say("Paused. The clock is stopped and the mat is covered.");
    byId("resume").focus();
  });

  function resume() {
    round.attempt.start();
    tell(`Shape ${round.index + 1} of ${round.attempts.length}. ${coverage()}`);
    directions[direction].focus({ preventScroll: true });
  }

  function tick() {
    if (!round?.attempt.running) return;
    if (round.attempt.expired) endShape("Time is up");
    else if (round.attempt.full) endShape("Too many moves");
    else drawClock();
  }

  // From one shape to the next

  function startShape() {
    [direction, hovered, shown] = [0, null, 0];
    placeCrease(middleOfPaper());
    showSection("game");
    resume();
  }

  function endShape(why, event = "") {
    const { attempt } = round;
    attempt.end();
    byId("outcome").textContent = `${why}: ${Rules.twoDecimals(Rules.points(attempt))} points`;
    byId("next").textContent = round.last ? "See your score" : "Next shape";
    byId("solution").textContent = "Show a solution";
    byId("solution").hidden = attempt.matched && attempt.folds === attempt.puzzle.stored.min_folds;
    byId("stop").hidden = round.last;
    draw();
    say(`${event} ${byId("outcome").textContent}.`.trim());
    byId("next").focus({ preventScroll: true });
  }

  function showSolutionStep() {
    const { puzzle: { solution }, outline } = round.attempt;
    const done = shown++ % (solution.length + 1);
    const paper = solution.slice(0, done).reduce((before, each) => Rules.fold(before, each).after, Rules.flat);
    const next = solution[done];
    Board.draw({ paper, outline, crease: next && [next[0] >> 1, next[1]], preview: next });
    byId("solution").textContent = next ? "Make this fold" : "Show it again";
    say(next ? `Fold ${done + 1} of ${solution.length}: ${Rules.moveName(paper, next)}.` : "That is the outline.");
  }

  function endRound() {
    Summary.show(round);
    showSection("summary");
    byId("total").focus();
  }

  function welcome() {
    byId("menus").replaceChildren(...DATA.menus.map((menu) => {
      const button = Object.assign(document.createElement("button"), { type: "button", className: "primary" });
      const best = Summary.best(menu);
      const notes = [counted(menu.deal ?? menu.puzzles.length, "shape"), ...(best ? [`best ${best.toFixed(2)}`] : [])];
      button.append(capital(menu.name));
      for (const textContent of notes) button.append(Object.assign(document.createElement("small"), { textContent }));
      button.onclick = () => {
        round = new Round(menu);
        startShape();
      };
      return button;
    }));
    showSection("welcome");
  }

  // Buttons, taps and keys

  const clicks = {
    back: () => step(-1),
    forth: () => step(1),
    undo: () => unfold("undo"),
    restart: () => unfold("restart"),
    pause,
    resume,
    skip: inPlay(() => endShape("Skipped")),
    solution: showSolutionStep,
    stop: endRound,
    download: () => Summary.download(round),
    next() {
      if (round.last) return endRound();
      round.index += 1;
      startShape();
    },
    again() {
      welcome();
      byId("menus").firstChild.focus();
    },
    board: inPlay((event) => {
      placeCrease(Board.pointOf(event));
      tell();
    }),
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
  directions.forEach((button, index) => button.addEventListener("click", () => turn(index)));
  sides.forEach((button, side) => {
    const hover = (value) => inPlay(() => { hovered = value; drawBoard(); });
    button.addEventListener("click", () => fold(side));
    for (const name of ["pointerenter", "pointermove"]) button.addEventListener(name, hover(side));
    for (const name of ["pointerleave", "focus", "blur"]) button.addEventListener(name, hover(null));
  });

  const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!round || round.attempt.ended || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) {
      const [[dx, dy], [a, b]] = [ARROWS[key], DATA.normals[direction]];
      step(a * dx + b * dy || dx + dy);
    } else if (/^[1-4]$/.test(key)) turn(key - 1);
    else if (key === "z") unfold("undo");
    else if (key === "p") (round.attempt.running ? pause : resume)();
    else return;
    event.preventDefault();
  });
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  setInterval(tick, 200);
  welcome();
})();
