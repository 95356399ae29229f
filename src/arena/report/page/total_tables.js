// @ts-check
// The tables of the guns and of the energy, summed over some rounds.

/**
 * @template {string} Key
 * @param {Record<Key, number>[]} rows
 * @param {Key} key
 */
const sumOf = (rows, key) => rows.reduce((sum, row) => sum + row[key], 0);

/**
 * A number on a bar that fills this part of the cell.
 * @type {(text: string, share: number, kind: string) => Element}
 */
const barCell = (text, share, kind) =>
  html("td", {class: `bar ${kind}`, style: `--share: ${100 * clamp(share || 0, 0, 1)}%`}, text);

/** @type {(side: Side, guns: Summary["guns"]) => Element} */
function gunTable(side, guns) {
  const rows = [...new Set(guns.map(gun => gun.name))].map(name => {
    const own = guns.filter(gun => gun.name === name);
    const total = (/** @type {GunCount} */ key) => sumOf(own, key);
    return {name, shots: total("shots"), hits: total("hits"), blocks: total("blocks"),
      virtualShots: total("virtualShots"), virtualHits: total("virtualHits")};
  });
  const best = rows.reduce((most, {virtualHits, virtualShots}) => Math.max(most, virtualHits / virtualShots || 0), 0);
  return html("table", {},
    html("thead", {}, html("tr", {}, html("th", {class: "name"}, tag(side)),
      ...["Shots", "Hits", "Hit rate", "Would hit", "Of shots", "Blocks"].map(title => html("th", {}, title)))),
    html("tbody", {}, ...rows.map(({name, shots, hits, blocks, virtualShots, virtualHits}) => html("tr", {},
      html("td", {class: "name", title: name}, name), html("td", {}, whole(shots)), html("td", {}, whole(hits)),
      html("td", {}, percent(hits, shots)),
      barCell(percent(virtualHits, virtualShots), virtualHits / virtualShots / best, "gain"),
      html("td", {}, whole(virtualShots)), html("td", {}, whole(blocks))))));
}

/** @param {Summary[]} summaries */
function showGunTables(summaries) {
  const guns = summaries.flatMap(summary => summary.guns);
  setChildren(pageElement("gun-tables"), /** @type {Side[]} */ (rankedSides).flatMap(side => {
    const own = guns.filter(gun => botOf(gun.bot).side === side);
    return own.length > 0 ? [gunTable(side, own)] : [];
  }));
}

/** @type {[Amount, string, string][]} */
const energyColumns = [
  ["start", "Start", ""], ["paidBack", "Paid back", "gain"], ["fired", "Fired", "loss"], ["hits", "Hits taken", "loss"],
  ["walls", "Walls", "loss"], ["rams", "Rams", "loss"], ["inactivity", "Inactivity", "loss"],
  ["other", "Unknown", "loss"], ["left", "Left", ""],
];

/** @param {Summary[]} summaries */
function showEnergyTable(summaries) {
  const byBot = new Map(rankedBots().map(bot => [bot, /** @type {Summary["ledgers"]} */ ([])]));
  for (const ledger of summaries.flatMap(summary => summary.ledgers)) byBot.get(botOf(ledger.bot))?.push(ledger);
  const hasOther = [...byBot.values()].some(ledgers => Math.abs(sumOf(ledgers, "other")) >= 0.05);
  const columns = energyColumns.filter(([key]) => key !== "other" || hasOther);
  const most = [...byBot.values()].reduce((greatest, ledgers) =>
    Math.max(greatest, ...columns.map(([key, , kind]) => kind ? sumOf(ledgers, key) : 0)), 0);
  const format = new Intl.NumberFormat("en", {minimumFractionDigits: 1, maximumFractionDigits: 1});

  const rows = [...byBot].map(([bot, ledgers]) => html("tr", {},
    html("td", {class: "name"}, tag(bot)),
    ...columns.map(([key, , kind]) => {
      const amount = sumOf(ledgers, key);
      const digits = format.format(Math.abs(amount));
      if (!kind) return html("td", {}, digits);
      const sign = (kind === "gain") === (amount > 0) ? "+" : "−";
      return barCell(Math.abs(amount) < 0.05 ? "–" : sign + digits, amount / most, kind);
    })));
  pageElement("ledgers").replaceChildren(
    html("thead", {}, html("tr", {}, html("th", {class: "name"}, "Bot"), ...columns.map(([, title]) => html("th", {}, title)))),
    html("tbody", {}, ...rows));
}
