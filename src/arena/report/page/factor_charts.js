// @ts-check
// For each bot, where its shots went and where its target went, as guess factors.

/** The width of a bin, in hundredths of a guess factor. */
const binWidth = 2;
const middleBin = Math.round(100 * widestFactor / binWidth);
const binCount = 2 * middleBin + 1;

/**
 * For each guess factor, the part of the shots at which the target covered it. A shot is given the
 * width of its target, so a gun that never misses has nearly the same curve.
 * @param {Factors[]} shots
 */
function profileOf(shots) {
  const profile = {
    aims: new Float32Array(binCount), visits: new Float32Array(binCount), shots: shots.length,
    targets: [...new Set(shots.map(([, target]) => target))],
  };
  /** @type {(bins: Float32Array, low: number, high: number) => void} */
  const cover = (bins, low, high) => {
    const first = clamp(Math.ceil(low / binWidth) + middleBin, 0, binCount - 1);
    const last = clamp(Math.floor(high / binWidth) + middleBin, first, binCount - 1);
    for (let bin = first; bin <= last; bin++) bins[bin] += 1 / shots.length;
  };
  for (const [, , aim, low, high] of shots) {
    cover(profile.visits, low, high);
    cover(profile.aims, aim - (high - low) / 2, aim + (high - low) / 2);
  }
  return profile;
}

/** @typedef {ReturnType<typeof profileOf>} Profile */

/**
 * The middle of the highest stretch.
 * @param {Float32Array} bins
 */
function peakOf(bins) {
  const height = Math.max(...bins);
  const first = bins.indexOf(height);
  let last = first;
  while (bins[last + 1] === height) last++;
  return {height, factor: ((first + last) / 2 - middleBin) * binWidth / 100};
}

/** @type {(profile: Profile, top: number, color: string) => Element} */
function profileChart({aims, visits}, top, color) {
  const outline = (/** @type {Float32Array} */ bins) => [...bins].map((height, bin) => `${bin} ${-height / top}`).join("L");
  const rules = [-1, 0, 1].map(factor => `M${factorToPercent(factor) / 100 * (binCount - 1)} 0V-1`).join("");
  return svg("svg", {viewBox: `0 -1.02 ${binCount - 1} 1.02`, preserveAspectRatio: "none", "aria-hidden": "true"},
    svg("path", {d: rules, class: "rule"}),
    svg("path", {d: `M0 0L${outline(visits)}V0z`, class: "visits"}),
    svg("path", {d: `M${outline(aims)}`, stroke: color}));
}

/** @type {(rows: Float32Array[], color: string) => HTMLCanvasElement} */
function heatMap(rows, color) {
  const canvas = Object.assign(document.createElement("canvas"), {width: binCount, height: rows.length});
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", {willReadFrequently: true}));
  pen.fillStyle = color;
  pen.fillRect(0, 0, binCount, rows.length);
  const image = pen.getImageData(0, 0, binCount, rows.length);
  // A round in which the target is in one place for this part of the shots is in full colour.
  const fullHeight = 0.5;
  rows.forEach((bins, row) => bins.forEach((height, bin) => {
    image.data[4 * (row * binCount + bin) + 3] = 255 * height / fullHeight;
  }));
  pen.putImageData(image, 0, 0);
  return canvas;
}

/** One bot's card: its own shots, or those that were fired at it. */
class FactorCard {
  /**
   * @param {Bot} bot
   * @param {Factors[][]} shotsByRound
   * @param {boolean} isDodging
   * @param {Actions} actions
   */
  constructor(bot, shotsByRound, isDodging, {openRound}) {
    this.bot = bot;
    this.byRound = shotsByRound.map(profileOf);
    this.overall = profileOf(shotsByRound.flat());
    this.isDodging = isDodging;
    this.words = {aims: "The shots", visits: `Where ${this.targetOf(this.overall, 12)} went`};
    this.color = isDodging ? markColors.miss : bot.color;
    this.chart = html("div", {class: "profile"});
    this.caption = html("p", {class: "hint"});

    const open = (/** @type {MouseEvent} */ {clientY, currentTarget}) => {
      const {top, height} = /** @type {Element} */ (currentTarget).getBoundingClientRect();
      openRound(clamp(Math.floor(shotsByRound.length * (clientY - top) / height), 0, shotsByRound.length - 1));
    };
    /** @type {(kind: "aims" | "visits", color: string) => Element} */
    const map = (kind, color) => html("div", {},
      html("ul", {class: "legend"}, legendEntry(color, this.words[kind], {width: kind === "aims" ? 2 : 10})),
      html("div", {class: "heat", click: open}, heatMap(this.byRound.map(profile => profile[kind]), color)));
    this.element = html("figure", {style: `--rounds: ${shotsByRound.length}`},
      html("figcaption", {}, isDodging ? "Shots at " : "Shots by ", tag(bot)), this.caption, this.chart, factorAxis(),
      html("div", {class: "heats"}, map("aims", this.color), map("visits", "#c9d1de")));
  }

  /**
   * Returns the name of whoever a profile's shots were fired at.
   * @param {Profile} profile
   * @param {number} room In letters.
   */
  targetOf({targets}, room) {
    if (this.isDodging) return shortName(this.bot, room);
    return targets.length === 1 ? shortName(botOf(targets[0]), room) : "its targets";
  }

  /**
   * @param {Profile} profile This card's profile for one round, or for all.
   * @param {number} top The height of the chart.
   */
  show(profile, top) {
    const {height, factor} = peakOf(profile.visits);
    const target = profile.targets.length === 1 ? this.targetOf(profile, 24) : `The targets of ${displayName(this.bot)}`;
    this.caption.textContent = profile.shots === 0
      ? "No shots."
      : `${target} went most often to ${formatSigned(factor, 2)}, ` +
        `where ${Math.round(100 * height)}% of ${count(profile.shots, "shot")} would have hit.`;
    this.chart.replaceChildren(profileChart(profile, top, this.color), html("small", {}, `${Math.round(100 * top)}%`));
  }
}

class FactorCharts {
  /** @type {FactorCard[]} */
  cards = [];

  /**
   * @param {Summary[]} summaries
   * @param {Actions} actions
   */
  constructor(summaries, actions) {
    this.summaries = summaries;
    this.actions = actions;
    this.setView(false);
  }

  /** @param {boolean} isDodging */
  setView(isDodging) {
    this.cards = rankedBots().map(bot => {
      const shots = this.summaries.map(({factors}) =>
        factors.filter(([shooter, target]) => (isDodging ? target : shooter) === bot.id));
      return new FactorCard(bot, shots, isDodging, this.actions);
    });
    setChildren(pageElement("factors"), this.cards.map(card => card.element));
  }

  /**
   * @param {number} index The index of the round on show.
   * @param {boolean} coversAllRounds
   */
  show(index, coversAllRounds) {
    const profiles = this.cards.map(card => coversAllRounds ? card.overall : card.byRound[index]);
    // One scale for all, on which the targets can be compared. A fixed gun's peak would flatten them, and is cut off.
    const [visits, aims] = /** @type {const} */ (["visits", "aims"]).map(kind =>
      profiles.reduce((most, profile) => Math.max(most, peakOf(profile[kind]).height), 0.1));
    const top = Math.min(Math.ceil(10 * clamp(aims, visits, 1.8 * visits)) / 10, 1);
    this.cards.forEach((card, place) => card.show(profiles[place], top));
    pageElement("factors").style.setProperty("--round", String(index));
  }
}
