// Building the page. Text only ever becomes a text node or an attribute's value, never markup.

const svgNamespace = "http://www.w3.org/2000/svg";

const byId = id => document.getElementById(id);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const whole = number => number.toLocaleString("en");
const count = (number, noun) => `${whole(number)} ${noun}${number === 1 ? "" : "s"}`;
const percent = (part, all) => all > 0 ? `${(100 * part / all).toFixed(1)}%` : "–";

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

/** An attribute whose value is a function is a listener for the event of that name. */
const html = (name, attributes, ...children) => fill(document.createElement(name), attributes, children);
const svg = (name, attributes, ...children) =>
  fill(document.createElementNS(svgNamespace, name), attributes, children);

function setChildren(parent, children) {
  parent.replaceChildren();
  for (const child of children) parent.append(child);
}

/** The name of a bot or side, after its colour. */
const tag = ({name, color, tail = ""}) => html("span", {class: "tag", style: `--color: ${color}`, title: name},
  html("span", {}, headOf({name, tail})), ...tail ? [html("span", {}, tail)] : []);

/** Marks one child as the current one and scrolls to it, without moving the page. */
function markCurrent(list, index) {
  const before = list.querySelector("[aria-current]");
  const child = list.children[index];
  if (child === before) return;
  before?.removeAttribute("aria-current");
  if (!child) return;
  child.setAttribute("aria-current", "true");
  const frame = list.getBoundingClientRect();
  const box = child.getBoundingClientRect();
  list.scrollTop += Math.min(box.top - frame.top, 0) + Math.max(box.bottom - frame.bottom, 0);
}

