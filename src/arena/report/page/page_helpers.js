// @ts-check
// Small helpers for the fixed parts of page.html.

/** @param {string} id The id of an element in page.html. */
const pageElement = id => /** @type {HTMLElement} */ (byId(id));

/**
 * Makes a group of buttons act as one choice, in which one button is pressed at a time.
 * @param {HTMLElement} group
 * @param {(value: string) => void} choose Is given the value of the button that the user presses.
 */
function connectChoice(group, choose) {
  const buttons = [...group.querySelectorAll("button")];
  for (const button of buttons) {
    button.addEventListener("click", () => {
      for (const each of buttons) each.setAttribute("aria-pressed", String(each === button));
      choose(button.value);
    });
  }
}

/** The bots in the order of the scores. */
const rankedBots = () => /** @type {Side[]} */ (rankedSides).flatMap(side => side.bots);
