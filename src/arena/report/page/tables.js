// The heading, the scores, the hit rates, and the lists of rounds and hits.

const rankOf = side => side.results?.rank ?? Number.MAX_SAFE_INTEGER;
const rankedSides = [...overview.sides].sort((a, b) => rankOf(a) - rankOf(b));

function showHeading() {
  const {sides, file, gameType, width, height, rounds, turns, warnings} = overview;
  const title = sides.length === 2 ? `${sides[0].name} vs ${sides[1].name}` : `Battle of ${count(bots.size, "bot")}`;
  document.title = byId("title").textContent = title;
  byId("facts").textContent =
    [gameType, `${width}×${height}`, count(rounds.length, "round"), count(turns, "turn"), file]
      .filter(Boolean).join(" · ");
  setChildren(byId("warnings"), warnings.map(text => html("p", {class: "warning"}, text)));
}

function showScores({follow}) {
  const total = overview.sides.reduce((sum, side) => sum + (side.results?.score ?? 0), 0);
  const nameCell = content => html("td", {class: "name"}, content);
  const button = bot => html("button", {"data-bot": bot.id, click: () => follow(bot)}, tag(bot));
  const rows = rankedSides.flatMap(side => {
    const cell = (key, kind = "") => html("td", {class: kind}, side.results ? whole(side.results[key]) : "–");
    const isLone = !side.isTeam && side.bots.length === 1;
    const row = html("tr", {},
      cell("rank"), nameCell(isLone ? button(side.bots[0]) : tag(side)),
      html("td", {class: "share"}, percent(side.results?.score ?? 0, total)),
      cell("score"), cell("survival", "detail"), cell("bullets", "detail"), cell("rams", "detail"), cell("firsts"));
    const memberRow = bot => html("tr", {class: "member"}, html("td", {}), nameCell(button(bot)));
    return isLone ? [row] : [row, ...side.bots.map(memberRow)];
  });
  setChildren(byId("scores").tBodies[0], rows);
  const {scoredRounds} = overview;
  byId("scored").textContent = scoredRounds > 0 ? `after ${count(scoredRounds, "round")}` : "no round was finished";
}

function showFollowed(followed) {
  for (const button of document.querySelectorAll("[data-bot]")) {
    button.setAttribute("aria-pressed", Number(button.dataset.bot) === followed?.id);
  }
}

/** A button for each round, underlined in the colour of the side that survived it. */
function showRounds({openRound}) {
  setChildren(byId("rounds"), overview.rounds.map((round, index) => {
    const {number} = round;
    const {text, side} = outcomeOf(round);
    const hasFault = round.hasException || overview.departures.some(left => left.round === number);
    const won = {
      ...side && {style: `--color: ${side.color}`}, ...hasFault && {class: "fault"},
      title: hasFault ? `${text}. A bot threw an exception or left.` : text,
    };
    return html("button", {...won, tabindex: -1, "aria-label": `Round ${number}`, click: () => openRound(index)}, number);
  }));
}

/** A row for each bot, with a bar for each round. */
class HitRates {
  constructor({openRound}) {
    const tallies = new Map([...bots.keys()].map(id => [id, new Map()]));
    let best = 0.01;
    overview.rounds.forEach((round, index) => {
      for (const [id, shots, hits] of round.tallies) {
        tallies.get(id).set(index, {shots, hits});
        best = Math.max(best, hits / shots);
      }
    });
    this.top = Math.ceil(best * 10) / 10;
    this.rows = rankedSides.flatMap(side => side.bots).map(bot => this.makeRow(bot, tallies.get(bot.id), openRound));
    byId("rate-scale").textContent = `shots that hit an enemy; a full bar is ${Math.round(100 * this.top)}%`;
    byId("rates").style.setProperty("--bar-height", bots.size > 4 ? "18px" : "40px");
    setChildren(byId("rates").tBodies[0], this.rows.map(row => row.element));
  }

  static describe({shots, hits} = {shots: 0, hits: 0}) {
    return {rate: percent(hits, shots), detail: `${whole(hits)} of ${count(shots, "shot")}`};
  }

  makeRow(bot, tallies, openRound) {
    const slots = Math.max(overview.rounds.length, 8);
    const all = {shots: 0, hits: 0};
    let bars = "";
    for (const [index, {shots, hits}] of tallies) {
      all.shots += shots;
      all.hits += hits;
      bars += `M${index + 0.12} 1h0.76v${-Math.max(hits / shots / this.top, 0.03)}h-0.76z`;
    }
    const indexAt = ({clientX, currentTarget}) => {
      const {left, width} = currentTarget.getBoundingClientRect();
      return clamp(Math.floor(slots * (clientX - left) / width), 0, overview.rounds.length - 1);
    };
    const tip = svg("title", {});
    const band = svg("rect", {class: "current", width: 1, height: 1});
    const chart = svg("svg", {
      viewBox: `0 0 ${slots} 1`,
      preserveAspectRatio: "none",
      click: event => openRound(indexAt(event)),
      pointermove: event => {
        const {rate, detail} = HitRates.describe(tallies.get(indexAt(event)));
        tip.textContent = `Round ${overview.rounds[indexAt(event)].number}: ${rate}, ${detail}`;
      },
    }, tip, band, svg("path", {d: bars, fill: bot.color}));
    const current = html("td", {});
    const {rate, detail} = HitRates.describe(all);
    const element = html("tr", {},
      html("td", {class: "name"}, tag(bot)), html("td", {}, chart), current, html("td", {title: detail}, rate));
    return {element, tallies, band, current};
  }

  showRound({index, number}) {
    byId("rate-round").textContent = `R${number}`;
    for (const {tallies, band, current} of this.rows) {
      band.setAttribute("x", index);
      ({rate: current.textContent, detail: current.title} = HitRates.describe(tallies.get(index)));
    }
  }
}

function showHits(round, hits, followed, {jumpTo}) {
  const whose = followed ? ` by or on ${followed.name}` : "";
  byId("hit-count").textContent = `${count(hits.filter(hit => hit.shooter).length, "hit")}${whose} in round ${round.number}`;
  setChildren(byId("hits"), hits.map(hit => hit.cause ? deathRow(hit, {jumpTo}) : html("button", {tabindex: -1, click: () => jumpTo(hit)},
    html("span", {class: "faint"}, hit.turn), tag(hit.shooter), tag(hit.victim),
    html("span", hit.kills ? {class: "kill"} : {}, `${hit.kills ? "kill " : ""}−${hit.damage.toFixed(1)}`))));
  byId("hits").scrollTop = 0;
}

