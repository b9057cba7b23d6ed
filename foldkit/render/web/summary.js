// The end of a round: the score and its parts, the player's own best, and the result as a file.
const byId = (id) => document.getElementById(id);
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

const Summary = (() => {
  const remembered = new Map(); // all there is where the browser refuses storage
  const keyOf = (menu) => `foldkit.best.1.${menu.key}`;

  function best(menu) {
    try {
      return Number(localStorage.getItem(keyOf(menu))) || remembered.get(menu) || 0;
    } catch {
      return remembered.get(menu) || 0;
    }
  }

  function keep(menu, score) {
    remembered.set(menu, Number(score));
    try {
      localStorage.setItem(keyOf(menu), score);
    } catch {
      // It lasts until the page closes.
    }
  }

  function show({ menu, attempts }) {
    const score = Rules.score(attempts);
    const before = best(menu);
    byId("score").textContent = score;
    if (Number(score) > before) keep(menu, score);
    byId("best").textContent = Number(score) > before ? "That is your best yet."
      : before ? `Your best is ${before.toFixed(2)}.` : "";
    byId("parts").replaceChildren();
    attempts.forEach((attempt, index) => {
      const row = byId("parts").insertRow();
      const points = [...Rules.parts(attempt), Rules.points(attempt)].map(Rules.twoDecimals);
      const folds = `${attempt.folds}/${attempt.puzzle.stored.min_folds}`;
      for (const text of [index + 1, folds, `${(attempt.milliseconds / 1000).toFixed(1)}s`, ...points]) {
        row.insertCell().textContent = text;
      }
    });
    const adjustments = [...new Set(attempts.map(({ level }) => level.adjustment))].join(", ");
    byId("sums").textContent =
      `Folds are made/fewest. The score is the mean of points × the level’s adjustment (${adjustments}).`;
  }

  function download(round) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([JSON.stringify(round.result(), null, 1)], { type: "application/json" }));
    link.download = "foldkit-result.json";
    link.click();
  }

  return { best, show, download };
})();
