// @ts-check
// Says why the page cannot play. It runs first and alone, since the rest may not have arrived.
{
  const cutShort = "This page was cut short, as can happen in the mail, and cannot be played. " +
    "Ask for it again in a zip archive, or make it anew with epicycle-arena report.";
  const tooOld = "This browser is too old to unpack the battle. Any from 2023 or later can.";
  const damaged = "Part of this page is damaged, and cannot be played. " +
    "Ask for it again in a zip archive, or make it anew with epicycle-arena report.";

  /**
   * @param {string} text
   * @param {boolean} isFatal Whether nothing else on the page is of any use.
   */
  const showAlert = (text, isFatal) => {
    const message = document.getElementById("alarm") ?? document.createElement("p");
    Object.assign(message, {id: "alarm", className: "warning", textContent: text});
    message.setAttribute("role", "alert");
    if (isFatal) {
      document.body.replaceChildren(message);
    } else {
      document.body.prepend(message);
      message.scrollIntoView();
    }
  };

  const check = (/** @type {unknown} */ error) => {
    const hasBegun = Boolean(document.getElementById("clock")?.textContent);
    if (!document.getElementById("end-of-page")) showAlert(cutShort, true);
    else if (!("DecompressionStream" in globalThis)) showAlert(tooOld, true);
    else if (error) showAlert(damaged, !hasBegun);
  };

  addEventListener("DOMContentLoaded", () => check(null));
  addEventListener("error", event => check(event.error));
  addEventListener("unhandledrejection", event => check(event.reason));
}
