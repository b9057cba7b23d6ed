// Small helpers for the document. Text always goes in as text, never as markup.

/** @typedef {Record<string, string | number | boolean>} Attributes */

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** @param {Element} element @param {Attributes} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {...(Node | string)} children
 */
export function html(tag, attributes, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** @param {Attributes} attributes @param {() => void} action @param {...(Node | string)} children */
export function button(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/** @param {Record<string, () => void>} actions By the id of their button. */
export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => action());
}

/** Fills elements, by id, and hides those that have nothing to say. @param {Record<string, string>} texts */
export function fill(texts) {
  for (const [id, text] of Object.entries(texts)) {
    byId(id).textContent = text;
    byId(id).hidden = !text;
  }
}

/** A button that is off stays within reach, to say why. @param {Element} element @param {boolean} enabled */
export const enable = (element, enabled) => element.setAttribute("aria-disabled", String(!enabled));

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  byId("live").textContent = text;
}

/** @param {"welcome" | "game" | "summary"} name */
export function showScreen(name) {
  if (document.body.dataset.screen === name) return;
  document.body.dataset.screen = name;
  for (const id of ["welcome", "game", "summary"]) byId(id).hidden = id !== name;
  scrollTo(0, 0);
}

/** Hands the player a JSON file. @param {string} name @param {string} text */
export function download(name, text) {
  html("a", { href: URL.createObjectURL(new Blob([text], { type: "application/json" })), download: name }).click();
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
