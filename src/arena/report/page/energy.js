// Every bot's energy over one round, with a dot for each hit.

class EnergyChart {
  /** The margins put a turn under the scrubber's thumb. */
  static left = 28;
  static right = 8;

  constructor(chart, {seek, jumpTo}) {
    this.chart = chart;
    this.jumpTo = jumpTo;
    const scrub = event => {
      if (event.buttons === 1 && this.round && event.target.localName !== "circle") seek(this.turnAt(event));
    };
    chart.addEventListener("pointerdown", scrub);
    chart.addEventListener("pointermove", scrub);
  }

  xOf(turn) {
    const {first, last} = this.round;
    return EnergyChart.left + this.span * (turn - first) / (last - first || 1);
  }

  turnAt({clientX}) {
    const {first, last} = this.round;
    const x = clientX - this.chart.getBoundingClientRect().left - EnergyChart.left;
    return Math.round(first + (last - first) * x / this.span);
  }

  draw(round, hits, followed) {
    const {width, height} = this.chart.getBoundingClientRect();
    this.round = round;
    this.span = width - EnergyChart.left - EnergyChart.right;
    const tracks = [...round.tracks.values()];
    const peak = tracks.reduce((most, track) => track.energy.reduce((a, b) => Math.max(a, b), most), 100);
    const yOf = energy => height - 5 - (height - 12) * Math.max(energy, 0) / peak;

    const step = 50 * Math.ceil(peak / 200);
    const rules = [0, step, 2 * step, 3 * step, 4 * step].filter(energy => energy <= peak).flatMap(energy => [
      svg("line", {class: "rule", x1: EnergyChart.left, x2: width, y1: yOf(energy), y2: yOf(energy)}),
      svg("text", {x: EnergyChart.left - 6, y: yOf(energy)}, energy),
    ]);
    const lines = tracks.map(track => svg("path", {
      d: this.outline(track, yOf),
      stroke: track.bot.color,
      "stroke-dasharray": dashesOf(track.bot),
      opacity: !followed || followed === track.bot ? 1 : 0.3,
    }));
    const dots = hits.filter(hit => hit.shooter && round.tracks.has(hit.victim.id)).map(hit => svg("circle", {
      cx: this.xOf(hit.turn),
      cy: yOf(round.tracks.get(hit.victim.id).poseAt(hit.turn).energy),
      r: hits.length > width / 12 ? 2.2 : 3.5,
      fill: hit.shooter.color,
      click: () => this.jumpTo(hit),
    }, svg("title", {}, `Turn ${hit.turn}: ${hit.shooter.name} hits ${hit.victim.name} for ${hit.damage.toFixed(1)}`)));
    this.cursor = svg("line", {class: "cursor", y1: 0, y2: height});
    setChildren(this.chart, [...rules, ...lines, ...dots, this.cursor]);
  }

  outline({turn, energy}, yOf) {
    let path = `M${this.xOf(turn[0])} ${yOf(energy[0])}`;
    for (let row = 1; row < turn.length; row++) {
      if (energy[row] === energy[row - 1] && row < turn.length - 1) continue;
      path += `H${this.xOf(turn[row]).toFixed(1)}V${yOf(energy[row]).toFixed(1)}`;
    }
    return path;
  }

  showTurn(turn) {
    this.cursor.setAttribute("transform", `translate(${this.xOf(turn)})`);
  }
}

