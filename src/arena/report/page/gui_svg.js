// @ts-check
// Reads a drawing as the official GUI does, which takes more than a browser would.

/** The elements with capitals that the GUI can draw. It ignores the case of all. */
const mixedCaseElements = new Map([
  "clipPath", "linearGradient", "radialGradient", "textPath", "feBlend", "feColorMatrix", "feComponentTransfer",
  "feComposite", "feDisplacementMap", "feDropShadow", "feFlood", "feFuncA", "feFuncB", "feFuncG", "feFuncR",
  "feGaussianBlur", "feMerge", "feMergeNode", "feOffset", "feTurbulence",
].map(name => [name.toLowerCase(), name]));

/** Entities may not make a drawing longer than this. */
const longestDrawing = 8 << 20;

/**
 * The GUI fills in the entities that are defined in single quotes, and leaves out any other that XML lacks.
 * @param {string} source
 */
function withoutEntities(source) {
  const [doctype = ""] = /<!DOCTYPE[^[>]*(?:\[[^]*?\]\s*)?>/.exec(source) ?? [];
  const entities = new Map([...doctype.matchAll(/<!ENTITY\s+(\w+)\s+'([^']*)'/g)].map(([, name, text]) => [name, text]));
  let room = longestDrawing;
  return source.replace(doctype, "")
    .replace(/&(\w+);/g, (reference, name) => {
      const text = entities.get(name) ?? reference;
      return (room -= text.length) > 0 ? text : "";
    })
    .replace(/&(?!(?:amp|lt|gt|quot|apos);)\w+;/g, "");
}

/**
 * The element as SVG, even if it has no namespace; null if it has another.
 * @param {Element} element
 * @returns {Element | null}
 */
function asSvgElement(element) {
  if (element.namespaceURI && element.namespaceURI !== svgNamespace) return null;
  const name = element.localName.toLowerCase();
  const copy = element.ownerDocument.createElementNS(svgNamespace, mixedCaseElements.get(name) ?? name);
  for (const attribute of [...element.attributes]) {
    if (attribute.name !== "xmlns") copy.setAttributeNodeNS(element.removeAttributeNode(attribute));
  }
  for (const child of [...element.childNodes]) {
    const node = child instanceof Element ? asSvgElement(child) : child;
    if (node) copy.append(node);
  }
  return copy;
}

/**
 * Gives the drawing the place and size that it has in the GUI, where one unit is one of the field.
 * @param {Element} drawing
 */
function setSize(drawing) {
  const box = (drawing.getAttribute("viewBox") ?? "").trim().split(/[\s,]+/).map(Number);
  const hasBox = box.length === 4 && box.every(Number.isFinite);
  if (!hasBox) drawing.removeAttribute("viewBox");
  const usual = hasBox ? {width: box[2], height: box[3]} : {width: 300, height: 150};
  for (const [side, length] of Object.entries(usual)) {
    const given = drawing.getAttribute(side)?.trim();
    if (given && !given.endsWith("%")) continue;
    // The GUI takes a percentage of 100, and then of the result.
    drawing.setAttribute(side, String(given ? parseFloat(given) ** 2 / 100 : length));
    // It cuts a drawing off there too, though that cannot be what a bot that gave no size meant.
    if (!hasBox) drawing.setAttribute("overflow", "visible");
  }
  drawing.removeAttribute("x");
  drawing.removeAttribute("y");
}

/**
 * The drawing's root, in a document that is inert; null if the GUI would show nothing.
 * @param {string} source
 */
function parseDrawing(source) {
  const parsed = new DOMParser().parseFromString(withoutEntities(source), "image/svg+xml");
  const drawing = parsed.querySelector("parsererror") ? null : asSvgElement(parsed.documentElement);
  if (drawing?.localName !== "svg") return null;
  setSize(drawing);
  return drawing;
}
