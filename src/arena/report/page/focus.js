// @ts-check
// The keyboard: which keys belong to the control that has the focus, and moving through long lists.

/**
 * Whether the page's shortcuts must leave this key alone.
 * @param {KeyboardEvent} event
 */
function isForControl({target, key, defaultPrevented}) {
  if (defaultPrevented) return true;
  if (target instanceof HTMLButtonElement) return key === " ";
  if (target instanceof HTMLSelectElement) return /^(?:Arrow.*|Home|End|Escape)$/.test(key);
  const scrollsSideways = target instanceof HTMLElement && target.matches(".scrolls") && target.scrollWidth > target.clientWidth;
  return scrollsSideways && key.startsWith("Arrow");
}

/**
 * Makes a list one stop of the Tab key: the row with the focus, or else the current one.
 * @param {HTMLElement} list Its children are buttons that begin with a tabindex of -1.
 */
function keepOneTabStop(list) {
  const stop = list.querySelector(":focus") ?? list.querySelector("[aria-current]") ?? list.firstElementChild;
  const before = list.querySelector("[tabindex='0']");
  if (stop === before) return;
  before?.setAttribute("tabindex", "-1");
  stop?.setAttribute("tabindex", "0");
}

/**
 * @param {HTMLElement} list
 * @param {Record<string, number>} steps How many rows each key moves the focus.
 */
function connectListKeys(list, steps) {
  list.addEventListener("keydown", event => {
    if (!(event.key in steps) || event.target === list || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const rows = [...list.querySelectorAll("button")];
    const place = rows.findIndex(row => row === event.target) + steps[event.key];
    rows[clamp(place, 0, rows.length - 1)]?.focus();
    keepOneTabStop(list);
  });
}

function connectFocus() {
  const rows = {ArrowUp: -1, ArrowDown: 1, PageUp: -8, PageDown: 8};
  connectListKeys(pageElement("hits"), rows);
  connectListKeys(pageElement("shots"), rows);
  connectListKeys(pageElement("log"), rows);
  connectListKeys(pageElement("rounds"), {...rows, ArrowLeft: -1, ArrowRight: 1});
  // After a click, Space should play, and not press the same button again.
  addEventListener("click", ({detail, target}) => {
    if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
  });
  // Likewise the arrows should step once a speed has been picked with the mouse or a finger.
  const speed = pageElement("speed");
  let isByPointer = false;
  speed.addEventListener("pointerdown", () => isByPointer = true);
  speed.addEventListener("keydown", () => isByPointer = false);
  speed.addEventListener("change", () => isByPointer && speed.blur());
}
