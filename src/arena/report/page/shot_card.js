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
function aimRows(shot, {aims, arrival, factor, note}) {
  /** @type {(label: string, aim: number, wouldHit: boolean, color: string) => Element} */
  const row = (label, aim, wouldHit, color) => {
    const lane = html("div", {class: "lane"}, html("b", {style: `left: ${factorToPercent(aim)}%; background: ${color}`}));
    if (arrival) {
      const style = `left: ${factorToPercent(arrival.low)}%; right: ${100 - factorToPercent(arrival.high)}%`;
      lane.prepend(html("i", {style}));
    }
    return html("tr", label === note?.gun ? {class: "chosen"} : {},
      html("th", {class: "name", scope: "row", title: label}, label), html("td", {}, lane), html("td", {}, formatSigned(aim, 2)),
      html("td", arrival && wouldHit ? {class: "good"} : {class: "faint"}, arrival ? (wouldHit ? "hits" : "misses") : "–"));
  };
  return [
    row("This shot", factor, Boolean(arrival?.isOnTarget), shot.shooter.color),
    ...aims.map(([gun, aim, wouldHit]) =>
      row(gun, aim, wouldHit, gun === "circular" && note ? markColors.predicted : markColors.reach)),
  ];
}

/** @type {(shot: Shot, analysis: ShotAnalysis) => Element[]} */
function aimTable(shot, analysis) {
  const {arrival, note, unit} = analysis;
  const others = note ? "where each of its guns would have fired" : "where three simple guns would have fired";
  const band = arrival
    ? `Anything from ${formatSigned(arrival.low, 2)} to ${formatSigned(arrival.high, 2)} would have hit, ` +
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

/** @type {(shot: Shot, analysis: ShotAnalysis, round: Round) => Element[]} */
function motionTable(shot, analysis, round) {
  const {track, note, arrival} = analysis;
  const rows = rowsOfFlight(shot, analysis, round).slice(1);
  if (rows.length === 0) return [];
  const color = note ? markColors.predicted : markColors.reach;
  const parts = [
    html("h3", {}, "The target ", html("small", {}, "turn by turn, while the bullet flew")),
    html("table", {id: "motion"},
      html("thead", {}, html("tr", {}, html("td", {}), html("td", {}),
        html("th", {}, note ? "Predicted" : "At first"), html("th", {title: "The mean over the flight"}, "Real"))),
      html("tbody", {},
        motionRow("Turn rate, °", analysis.turnRate, rows.map(row => turnRateAt(track, row)), color),
        motionRow("Speed", analysis.speed, rows.map(row => track.speed[row]), color))),
  ];
  if (note && arrival) {
    const error = distance(note.arc[note.arc.length - 1], track.poseAt(arrival.turn));
    parts.push(html("p", {class: "hint"},
      `The predicted arc keeps that turn rate and speed, and ends ${formatLength(error)} units from the real path's end.`));
  }
  return parts;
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

  const {analysis} = shot;
  const end = lastTurnOf(shot, round);
  setChildren(pageElement("shot-title"), analysis ? [tag(shot.shooter), " at ", tag(analysis.target)] : [tag(shot.shooter)]);
  Object.assign(pageElement("shot-start"), {textContent: `Left: ${shot.turn}`, onclick: () => pick(shot)});
  Object.assign(pageElement("shot-end"),
    {textContent: `${analysis?.arrival ? "Arrived" : "Ended"}: ${end}`, onclick: () => pick(shot, end)});
  Object.assign(pageElement("verdict"), {textContent: verdict(shot), className: hitsTarget(shot) ? "good" : "bad"});
  const range = analysis ? `, from ${analysis.range} units away` : "";
  pageElement("story").textContent = [
    `Power ${shot.power}, fired at ${shot.direction.toFixed(1)}°${range}.`,
    analysis?.isGuess && !hitsTarget(shot) ? "Its target is a guess, from where it was aimed." : "",
    analysis ? describeGun(analysis) : "",
    analysis ? describeTarget(shot, analysis, round) : "",
  ].filter(Boolean).join(" ");
  setChildren(pageElement("shot-details"), analysis ? [...aimTable(shot, analysis), ...motionTable(shot, analysis, round)] : []);
}
