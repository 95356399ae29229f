// @ts-check
// The keys to the colours on the field and to the lines of the energy chart.

/** What Epicycle's layers show. Any other layer goes by its own name. */
const layerMeanings = new Map([
  ["waves", "Enemy waves, brighter where the bullet is likelier"],
  ["shadows", "Shadows: cleared by its own bullets"],
  ["tracks", "Enemies as last scanned"],
  ["arc", "The target's predicted arc"],
  ["path", "Its planned path"],
]);

/**
 * Teammates share a colour, so their lines differ by this.
 * @param {Bot} bot
 */
function dashesOf({seat = 0}) {
  if (seat < 3) return ["none", "5 3", "1.5 3"][seat];
  return `8 2${" 1.5 2".repeat(seat - 2)}`;
}

/** @type {(color: string, label: string | Element, line?: {dashes?: string, width?: number}) => Element} */
const legendEntry = (color, label, {dashes = "none", width = 2} = {}) => html("li", {},
  svg("svg", {viewBox: "0 0 24 10", "aria-hidden": "true"},
    svg("path", {d: "M0 5H24", stroke: color, "stroke-width": width, "stroke-dasharray": dashes})),
  label);

/** @param {Shot} shot */
function shotLegend({shooter, analysis}) {
  const aim = legendEntry(shooter.color, "Where it was aimed");
  if (!analysis) return [aim];
  return [
    aim,
    legendEntry(markColors.real, "The target's real path", {dashes: "3 2", width: 3}),
    ...analysis.note ? [legendEntry(markColors.predicted, "The predicted arc", {dashes: "5 4"})] : [],
    ...analysis.arrival ? [legendEntry(`${markColors.wouldHit}99`, "Angles that would have hit", {width: 10})] : [],
    ...analysis.arrival?.isOnTarget === false ? [legendEntry(markColors.miss, "The miss")] : [],
    legendEntry(`${markColors.reach}44`, "Guess factors −1 to +1", {width: 10}),
  ];
}

/** @param {Bot | null} followed */
function drawingsLegend(followed) {
  const layers = /** @type {Layer[]} */ (overview.layers).filter(({bot}) => !followed || bot === followed.id);
  if (layers.length === 0) {
    return [html("li", {}, followed ? "This bot's drawings, if any, name no layers." : "The drawings name no layers.")];
  }
  /** @type {(escape: string, code: string) => string} */
  const letterOf = (_, code) => String.fromCharCode(Number(code));
  return [...new Map(layers.map(layer => [layer.name + layer.color, layer])).values()].map(({name, color}) =>
    legendEntry(color, layerMeanings.get(name) ?? name.replace(/&#(\d+);/g, letterOf), {width: 4}));
}

/** @type {(shot: Shot | null, showsDrawings: boolean, followed: Bot | null) => void} */
function showLegend(shot, showsDrawings, followed) {
  setChildren(pageElement("legend"), [...shot ? shotLegend(shot) : [], ...showsDrawings ? drawingsLegend(followed) : []]);
}

function showEnergyKey() {
  setChildren(pageElement("energy-key"), rankedBots().map(bot => legendEntry(bot.color, tag(bot), {dashes: dashesOf(bot)})));
}
