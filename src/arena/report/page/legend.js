// @ts-check
// The keys to the colours on the field and to the lines of the energy chart.

/** What Epicycle's layers show, and the colours in which its releases have drawn them. */
const epicycleLayers = new Map([
  ["waves", {meaning: "Enemy waves, brighter where the bullet is likelier", colors: ["#FF4D5E"]}],
  ["shadows", {meaning: "Shadows: cleared by its own bullets", colors: ["#5CE68A"]}],
  ["tracks", {meaning: "Enemies as last scanned", colors: ["#A9B2BD", "#FF9F6B"]}],
  ["arc", {meaning: "The circular forecast of its target", colors: ["#FFE14D", "#FFD166"]}],
  ["path", {meaning: "Its planned path", colors: ["#FFFFFF", "#6FD3FF"]}],
]);

/**
 * Returns whether a bot's drawings are Epicycle's. Any bot can play under any name, and an author may
 * well draw a white path too. So the bot must draw its tracks, and nothing that Epicycle would not.
 * @param {number} id
 */
function drawsAsEpicycle(id) {
  const layers = /** @type {Layer[]} */ (overview.layers).filter(({bot}) => bot === id);
  return layers.some(({name}) => name === "tracks") &&
    layers.every(({name, color}) => epicycleLayers.get(name)?.colors.includes(color));
}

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
  const {note, ending} = analysis;
  const forecast = note && forecastOf(note);
  return [
    aim,
    ...note && aimOfGun(analysis) ? [legendEntry(markColors.predicted, `The ${note.gun} gun's angle`, {dashes: "2 3"})] : [],
    ...forecast ? [legendEntry(forecast.color, `The ${forecast.name} forecast`, {dashes: "5 4"})] : [],
    legendEntry(markColors.real, "The target's real path", {dashes: "3 2", width: 3}),
    ...windowOf(analysis) ? [legendEntry(`${markColors.wouldHit}99`, "Angles that would have hit", {width: 10})] : [],
    ...ending === "passed" ? [legendEntry(markColors.miss, "The miss")] : [],
    legendEntry(`${markColors.reach}44`, "Guess factors −1 to +1", {width: 10}),
  ];
}

/** @param {Bot | null} followed */
function drawingsLegend(followed) {
  const layers = /** @type {Layer[]} */ (overview.layers).filter(({bot}) => !followed || bot === followed.id);
  if (layers.length === 0) {
    return [html("li", {}, followed ? "This bot's drawings, if any, name no layers." : "The drawings name no layers.")];
  }
  // The library's canvas writes the special characters of a layer's name as `&#NN;`.
  /** @type {(escape: string, code: string) => string} */
  const letterOf = (_, code) => String.fromCharCode(Number(code));
  const entries = layers.map(({bot, name, color}) => {
    const meaning = drawsAsEpicycle(bot) ? epicycleLayers.get(name)?.meaning : undefined;
    return {color, label: meaning ?? name.replace(/&#(\d+);/g, letterOf)};
  });
  return [...new Map(entries.map(entry => [entry.label + entry.color, entry])).values()]
    .map(({color, label}) => legendEntry(color, label, {width: 4}));
}

/** @param {Bot} bot */
const followedLegend = bot => html("li", {},
  svg("svg", {viewBox: "0 0 24 10", "aria-hidden": "true"},
    svg("path", {d: "M7.5 3.5v-3h3m3 0h3v3m0 3v3h-3m-3 0h-3v-3", stroke: markColors.real, fill: "none"})),
  `Following ${displayName(bot)}`);

/** @type {(shot: Shot | null, showsDrawings: boolean, followed: Bot | null) => void} */
function showLegend(shot, showsDrawings, followed) {
  setChildren(pageElement("legend"), [
    ...followed ? [followedLegend(followed)] : [],
    ...shot ? shotLegend(shot) : [],
    ...showsDrawings ? drawingsLegend(followed) : [],
  ]);
}

function showEnergyKey() {
  setChildren(pageElement("energy-key"), rankedBots().map(bot => legendEntry(bot.color, tag(bot), {dashes: dashesOf(bot)})));
}
