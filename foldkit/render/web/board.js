// Draws the mat. Its units are squares.
const Board = (() => {
  const svg = document.getElementById("board");
  const size = Rules.size;

  function add(parent, name, attributes) {
    const element = document.createElementNS(svg.namespaceURI, name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return parent.appendChild(element);
  }

  // The shape's boundary as closed loops: the sides that only one of its triangles has.
  function outlinePath(shape) {
    const sides = Rules.triangles(shape).map(Rules.corners)
      .flatMap(([a, b, c]) => [[a, b], [b, c], [c, a]]).map((side) => side.map(String));
    const all = new Set(sides.map(String));
    const left = sides.filter(([from, to]) => !all.has(String([to, from])));
    let path = "";
    while (left.length) {
      let [start, at] = left.pop();
      path += `M${start}`;
      while (at !== start) {
        path += `L${at}`;
        [[, at]] = left.splice(left.findIndex(([from]) => from === at), 1);
      }
      path += "Z";
    }
    return path;
  }

  function creasePath(direction, line) {
    const along = Rules.crossings(direction, line);
    return `M${along[0]}L${along.at(-1)}`;
  }

  const everyCrease = (directions) =>
    directions.flatMap((direction) =>
      Rules.creases("f".repeat(size * size), direction).map((line) => creasePath(direction, line))).join("");

  svg.setAttribute("viewBox", `-0.62 -0.62 ${size + 0.95} ${size + 0.95}`);
  const hatch = { id: "hatch", width: 0.2, height: 0.2, patternUnits: "userSpaceOnUse", patternTransform: "rotate(25)" };
  add(add(svg, "pattern", hatch), "path", { class: "hatch", d: "M.1 0v.2" });
  for (let line = 0; line <= size; line++) {
    add(svg, "text", { class: "label", x: line, y: -0.32 }).textContent = Rules.letter(line);
    add(svg, "text", { class: "label", x: -0.32, y: line }).textContent = line + 1;
  }
  const order = "paper target flap hatching landing diagonals grid landing-edge outline-edge outline crease-edge crease";
  const layers = Object.fromEntries(order.split(" ").map((name) => [name, add(svg, "path", { class: name })]));
  layers.hatching.setAttribute("fill", "url(#hatch)");
  layers.hatching.setAttribute("opacity", 0.45);
  layers.grid.setAttribute("d", `${everyCrease([0, 1])}M0 0h${size}v${size}H0z`);
  layers.diagonals.setAttribute("d", everyCrease([2, 3]));

  // `crease` is [direction, line], and `preview` is a fold; either may be missing.
  function draw({ paper, outline, crease, preview }) {
    const set = (names, path) => names.forEach((name) => layers[name].setAttribute("d", path));
    const { flap = "", landing = "" } = preview ? Rules.fold(paper, preview) : {};
    set(["paper"], outlinePath(paper));
    set(["target", "outline-edge", "outline"], outlinePath(outline));
    set(["flap", "hatching"], outlinePath(flap));
    set(["landing", "landing-edge"], outlinePath(landing));
    set(["crease-edge", "crease"], crease ? creasePath(...crease) : "");
    svg.classList.toggle("matched", paper === outline);
  }

  function pointOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    return [x, y];
  }

  return { draw, pointOf };
})();
