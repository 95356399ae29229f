// @ts-check
// The card that explains the picked shot.

/** Charts of guess factors run from minus this to plus this. */
const widestFactor = 1.1;

/**
 * Returns where a guess factor lies on a chart, in percent of the chart's width.
 * @param {number} factor
 */
const factorToPercent = factor => 50 + 50 * clamp(factor / widestFactor, -1, 1);

const factorAxis = () => html("div", {class: "axis"},
  ...[["−1", "back"], ["0", "head-on"], ["+1", "ahead"]].map(([factor, word]) =>
    html("span", {}, factor, html("span", {}, ` ${word}`))));

/**
 * A row for the shot and for each gun, over the band of the angles that would have hit.
 * @type {(shot: Shot, analysis: ShotAnalysis) => Element[]}
 */
function aimRows(shot, {aims, arrival, ending, factor, note}) {
  // If the target did not outlast the wave, nobody knows whether the other angles would have missed.
  const resultOf = (/** @type {boolean} */ wouldHit) => arrival && wouldHit ? "hits" : arrival?.isWhole ? "misses" : "–";
  /** @type {(label: string, aim: number, result: string, color: string) => Element} */
  const row = (label, aim, result, color) => {
    const lane = html("div", {class: "lane"}, html("b", {style: `left: ${factorToPercent(aim)}%; background: ${color}`}));
    if (arrival) {
      const style = `left: ${factorToPercent(arrival.low)}%; right: ${100 - factorToPercent(arrival.high)}%`;
      lane.prepend(html("i", {style}));
    }
    return html("tr", label === note?.gun ? {class: "chosen"} : {},
      html("th", {class: "name", scope: "row", title: label}, label), html("td", {}, lane), html("td", {}, formatSigned(aim, 2)),
      html("td", {class: result === "hits" ? "good" : "faint"}, result));
  };
  return [
    row("This shot", factor, ending === "stopped" ? "stopped" : resultOf(hitsTarget(shot)), shot.shooter.color),
    ...aims.map(([gun, aim, wouldHit]) =>
      row(gun, aim, resultOf(wouldHit), gun === note?.gun ? markColors.predicted : markColors.reach)),
  ];
}

/** @type {(shot: Shot, analysis: ShotAnalysis) => Element[]} */
function aimTable(shot, analysis) {
  const {arrival, ending, note, unit} = analysis;
  const others = note ? "where each of its guns would have fired" : "where three simple guns would have fired";
  const band = arrival
    ? `${ending === "stopped" ? "With nothing in its way, anything" : "Anything"} ` +
      `from ${formatSigned(arrival.low, 2)} to ${formatSigned(arrival.high, 2)} would have hit, ` +
      `a window of ${((arrival.high - arrival.low) * Math.abs(unit)).toFixed(1)}°. `
    : "";
  return [
    html("h3", {}, "The angles ", html("small", {}, analysis.aims.length > 0 ? `and ${others}` : "")),
    html("table", {id: "aims"},
      html("tbody", {}, ...aimRows(shot, analysis)),
      html("tfoot", {}, html("tr", {}, html("td", {}), html("td", {}, factorAxis())))),
    html("p", {class: "hint", id: "window"},
      `${band}Guess factor 1 is ${Math.abs(unit).toFixed(0)}°, as far as the target could get the way it was going.`),
  ];
}

/**
 * One quantity of the target's motion, as expected and as it turned out.
 * @type {(name: string, expected: number, real: number[], color: string) => Element}
 */
function motionRow(name, expected, real, color) {
  const most = real.reduce((greatest, value) => Math.max(greatest, Math.abs(value)), Math.max(Math.abs(expected), 1));
  const yOf = (/** @type {number} */ value) => -value / most;
  const line = real.map((value, i) => `${i ? "V" : "M0 "}${yOf(value)}H${i + 1}`).join("");
  const chart = svg("svg", {viewBox: `0 -1.3 ${real.length} 2.6`, preserveAspectRatio: "none", "aria-hidden": "true"},
    svg("path", {d: `M0 0H${real.length}`, class: "rule"}),
    svg("path", {d: `M0 ${yOf(expected)}H${real.length}`, stroke: color, "stroke-dasharray": "4 4"}),
    svg("path", {d: line, stroke: markColors.real}));
  const mean = real.reduce((sum, value) => sum + value, 0) / real.length;
  return html("tr", {},
    html("th", {class: "name", scope: "row"}, name), html("td", {}, chart),
    html("td", {style: `color: ${color}`}, formatSigned(expected, 1)), html("td", {}, formatSigned(mean, 1)));
}

/** @type {(shot: Shot, analysis: ShotAnalysis) => Element[]} */
function motionTable(shot, analysis) {
  const {track, note, endTurn} = analysis;
  const rows = rowsOfFlight(analysis).slice(1);
  if (rows.length === 0 || endTurn < shot.turn) return [];
  const {name, color, hasAimed} = note ? forecastOf(note) : {name: "at first", color: markColors.reach, hasAimed: false};
  const parts = [
    html("h3", {}, "The target ", html("small", {}, `from turn ${track.turn[rows[0]]} to turn ${endTurn}`)),
    html("table", {id: "motion"},
      html("thead", {}, html("tr", {}, html("td", {}), html("td", {}),
        html("th", {}, name[0].toUpperCase() + name.slice(1)), html("th", {title: "The mean over those turns"}, "Real"))),
      html("tbody", {},
        motionRow("Turn rate, °", analysis.turnRate, rows.map(row => turnRateAt(track, row)), color),
        motionRow("Speed", analysis.speed, rows.map(row => track.speed[row]), color))),
  ];
  if (note && hasReached(analysis)) {
    const error = distance(note.arc[note.arc.length - 1], track.poseAt(endTurn));
    parts.push(html("p", {class: "hint", id: "forecast"},
      `The ${name} forecast${hasAimed ? "" : ", which did not aim this shot,"} keeps that turn rate and speed, ` +
      `and ends ${formatLength(error)} units from the real path's end.`));
  }
  return parts;
}

/**
 * Returns what happened on the last turn of a shot's story, for the button that goes there.
 * @type {(shot: Shot, end: number) => string}
 */
function nameOfEnd({analysis, fate}, end) {
  if (analysis?.endTurn === end && hasReached(analysis)) return "Arrived";
  if (analysis?.endTurn === end && analysis.ending === "targetDied") return "Target died";
  return fate === "flying" ? "Last turn" : "Ended";
}

/**
 * Scrolls the page as little as it can, so that the field and the top of the card are in view. On a
 * narrow screen the card is fixed to the bottom, and is always in view.
 */
function revealShot() {
  pageElement("field").scrollIntoView({block: "nearest"});
  const card = pageElement("shot");
  if (card.hidden || getComputedStyle(card).position === "fixed") return;
  const isInView = card.getBoundingClientRect().top >= 0 && pageElement("story").getBoundingClientRect().bottom <= innerHeight;
  if (!isInView) card.scrollIntoView({block: "start"});
}

/** @param {Actions} actions */
function connectShotCard({pick, pickNext, playFlight}) {
  pageElement("previous-shot").addEventListener("click", () => pickNext(-1));
  pageElement("next-shot").addEventListener("click", () => pickNext(1));
  pageElement("play-flight").addEventListener("click", playFlight);
  pageElement("close-shot").addEventListener("click", () => pick(null));
}

/**
 * @param {Round} round
 * @param {Shot | null} shot
 * @param {Actions} actions
 */
function showShotCard(round, shot, {pick}) {
  const card = pageElement("shot");
  // The focus would otherwise be lost with the card.
  if (!shot && card.contains(document.activeElement)) pageElement("play").focus();
  card.hidden = !shot;
  if (!shot) return;

  const {analysis, parries} = shot;
  const end = lastTurnOf(shot, round);
  const target = analysis ? [" at ", tag(analysis.target)] : parries ? [" at a bullet"] : [];
  setChildren(pageElement("shot-title"), [tag(shot.shooter), html("span", {}, ...target)]);
  Object.assign(pageElement("shot-start"), {textContent: `Left: ${shot.turn}`, onclick: () => pick(shot)});
  Object.assign(pageElement("shot-end"), {textContent: `${nameOfEnd(shot, end)}: ${end}`, onclick: () => pick(shot, end)});
  Object.assign(pageElement("verdict"), {textContent: verdict(shot, round), className: succeeds(shot) ? "good" : "bad"});
  const range = analysis ? `, from ${analysis.range} units away` : "";
  pageElement("story").textContent = [
    `Power ${shot.power}, fired at ${shot.direction.toFixed(1)}°${range}.`,
    analysis?.isGuess ? `Its target is a guess, from ${hitsTarget(shot) ? "whom it hit" : "where it was aimed"}.` : "",
    analysis || parries ? "" : "No enemy was on the field.",
    describeGun(shot),
    analysis ? describeTarget(shot, analysis) : "",
  ].filter(Boolean).join(" ");
  setChildren(pageElement("shot-details"), analysis ? [...aimTable(shot, analysis), ...motionTable(shot, analysis)] : []);
}
