// Folds, their names and the score. Every number comes from DATA, which foldkit writes.
// A shape is a string with a hex digit for each square of the mat; a fold is [part, line].
const DATA = JSON.parse(document.getElementById("data").textContent);

const Rules = (() => {
  const size = DATA.mat;
  const SIDES = [[0, -1], [1, 0], [0, 1], [-1, 0]]; // north, east, south, west: bits 1, 2, 4, 8

  // A triangle is a point inside it, in quarter squares, so that mirroring it is exact.
  const triangles = (shape) =>
    [...shape].flatMap((digit, square) =>
      SIDES.filter((_, side) => parseInt(digit, 16) & (1 << side))
        .map(([dx, dy]) => [4 * (square % size) + 2 + dx, 4 * Math.floor(square / size) + 2 + dy]));

  function shapeOf(points) {
    const digits = Array(size * size).fill(0);
    for (const [x, y] of points) {
      const side = SIDES.findIndex(([dx, dy]) => x % 4 === 2 + dx && y % 4 === 2 + dy);
      digits[(y >> 2) * size + (x >> 2)] |= 1 << side;
    }
    return digits.map((digit) => digit.toString(16)).join("");
  }

  function corners([x, y]) {
    const [u, v] = [(x >> 2) + 0.5, (y >> 2) + 0.5];
    const [dx, dy] = [(x - 4 * u) / 2, (y - 4 * v) / 2];
    return [[u, v], [u + dx + dy, v + dy - dx], [u + dx - dy, v + dy + dx]];
  }

  const margin = (size - DATA.sheet) / 2;
  const onSheet = (at) => at >= margin && at < size - margin;
  const flat = Array.from({ length: size * size }, (_, square) =>
    onSheet(square % size) && onSheet(Math.floor(square / size)) ? "f" : "0").join("");

  // What a fold would do. `refusal` says why it is illegal, if it is.
  function fold(paper, [part, line]) {
    const [a, b] = DATA.normals[part >> 1];
    const beyond = ([x, y]) => a * x + b * y - 4 * line;
    const moves = (point) => (beyond(point) > 0) === (part % 2 === 1);
    const all = triangles(paper);
    const flap = all.filter(moves);
    const stays = all.filter((point) => !moves(point));
    const landing = flap
      .map((point) => [point, (2 * beyond(point)) / (a * a + b * b)])
      .map(([[x, y], step]) => [x - a * step, y - b * step])
      .filter((point) => point.every((at) => at > 0 && at < 4 * size));
    const refusal = !flap.length || !stays.length ? "needs paper on both sides"
      : landing.length < flap.length ? "would leave the mat" : null;
    return { flap: shapeOf(flap), landing: shapeOf(landing), after: shapeOf([...stays, ...landing]), refusal };
  }

  // The lines in one direction that have paper on both sides.
  function creases(paper, direction) {
    const [a, b] = DATA.normals[direction];
    const reach = triangles(paper).map(([x, y]) => (a * x + b * y) / 4);
    const first = Math.ceil(Math.min(...reach));
    return Array.from({ length: Math.floor(Math.max(...reach)) - first + 1 }, (_, step) => first + step);
  }

  function crossings(direction, line) {
    const [a, b] = DATA.normals[direction];
    return Array.from({ length: size + 1 }, (_, t) => (b ? [t, (line - a * t) * b] : [line, t]))
      .filter(([, y]) => y >= 0 && y <= size);
  }

  const letter = (x) => String.fromCharCode(97 + x);

  function placeName(paper, direction, line) {
    if (direction < 2) return direction ? String(line + 1) : letter(line);
    const touched = new Set(triangles(paper).flatMap(corners).map(String));
    const along = crossings(direction, line);
    const [x, y] = along.find((crossing) => touched.has(String(crossing))) ?? along[0];
    return letter(x) + (y + 1);
  }

  // Scores are exact fractions, [numerator, denominator], as in foldkit itself.
  const ratio = (top, bottom = 1) => [BigInt(Math.round(top)), BigInt(Math.round(bottom))];
  const plus = ([p, q], [r, s]) => [p * s + r * q, q * s];
  const times = ([p, q], [r, s]) => [p * r, q * s];
  const twoDecimals = ([p, q]) => (Number((200n * p + q) / (2n * q)) / 100).toFixed(2);

  function parts({ matched, folds, milliseconds, puzzle, level }) {
    if (!matched) return [ratio(0), ratio(0), ratio(0)];
    const pace = Math.round(level.pace_time * 1000);
    return [
      ratio(DATA.points.match),
      ratio(DATA.points.folds * puzzle.stored.min_folds, folds),
      ratio(DATA.points.pace * pace, Math.max(pace, milliseconds)),
    ];
  }

  const points = (attempt) => parts(attempt).reduce(plus);

  function score(attempts) {
    const adjusted = attempts.map((attempt) => times(points(attempt), ratio(attempt.level.adjustment * 1000, 1000)));
    return twoDecimals(times(adjusted.reduce(plus), ratio(1, attempts.length)));
  }

  return {
    size, flat, triangles, corners, fold, creases, crossings, letter, parts, points, score, twoDecimals,
    area: (shape) => triangles(shape).length / 4,
    moveName: (paper, [part, line]) => `${DATA.parts[part]} ${placeName(paper, part >> 1, line)}`,
    creaseName: (paper, direction, line) => `${DATA.creaseKinds[direction]} ${placeName(paper, direction, line)}`,
  };
})();
