// Small helpers for the document. Text always goes in as text, never as markup.

/** @typedef {Record<string, string | number | boolean>} Attributes */

const SCREENS = ["welcome", "game", "summary"];

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/**
 * Makes an HTML element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function html(tag, attributes, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * Makes an SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * Makes a button that does something.
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {...(Node | string)} children
 */
export function button(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * Makes one of the menu's main buttons.
 * @param {string} label
 * @param {string[]} notes Small lines under the label. Empty ones are left out.
 * @param {() => void} action
 */
export function bigButton(label, notes, action) {
  const lines = notes.filter(Boolean).map((note) => html("small", {}, ` ${note}`));
  return button({ class: "primary" }, action, label, ...lines);
}

/**
 * Gives the page's buttons their actions.
 * @param {Record<string, () => void>} actions By the id of their button.
 */
export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => action());
}

/**
 * Gives elements their texts, and hides those whose text is empty.
 * @param {Record<string, string>} texts By the id of their element.
 */
export function fill(texts) {
  for (const [id, text] of Object.entries(texts)) {
    const element = byId(id);
    element.textContent = text;
    element.hidden = !text;
  }
}

/**
 * Turns a button on or off. One that is off can still be reached and pressed, so that it can say why it is off.
 * @param {Element} element
 * @param {boolean} enabled
 */
export function enable(element, enabled) {
  element.setAttribute("aria-disabled", String(!enabled));
}

/**
 * Moves the keyboard's focus without scrolling the page.
 * @param {HTMLElement} element
 */
export function focus(element) {
  element.focus({ preventScroll: true });
}

/**
 * Has a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  byId("live").textContent = text;
}

/** Gives the name of the screen that is shown, if one is yet. */
export const currentScreen = () => document.body.dataset.screen;

/** @param {"welcome" | "game" | "summary"} name */
export function showScreen(name) {
  if (currentScreen() === name) return;
  document.body.dataset.screen = name;
  for (const id of SCREENS) byId(id).hidden = id !== name;
  scrollTo(0, 0);
}

/**
 * Hands the player a JSON file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const file = new Blob([text], { type: "application/json" });
  const link = html("a", { href: URL.createObjectURL(file), download: name });
  link.click();
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
