// @ts-check
// The lower half of the page, which covers all rounds or the one on show.

class Totals {
  index = 0;
  coversAllRounds = true;
  /** @type {{summaries: Summary[], charts: FactorCharts} | undefined} */
  loaded;

  /** @param {Actions} actions */
  async load(actions) {
    /** @type {Summary[]} */
    const summaries = await (await unpack("summaries")).json();
    const charts = new FactorCharts(summaries, actions);
    this.loaded = {summaries, charts};
    connectChoice(pageElement("scope"), scope => {
      this.coversAllRounds = scope === "all";
      this.show();
    });
    connectChoice(pageElement("view"), view => {
      charts.setView(view === "dodging");
      charts.show(this.index, this.coversAllRounds);
    });
    pageElement("guns").hidden = summaries.every(({guns}) => guns.length === 0);
    pageElement("totals").hidden = false;
    this.show();
  }

  /** @param {Round} round */
  showRound({index, number}) {
    this.index = index;
    pageElement("scope-round").textContent = `Round ${number}`;
    if (this.coversAllRounds) this.loaded?.charts.show(index, true);
    else this.show();
  }

  show() {
    if (!this.loaded) return;
    const {summaries, charts} = this.loaded;
    const covered = this.coversAllRounds ? summaries : [summaries[this.index]];
    charts.show(this.index, this.coversAllRounds);
    showGunTables(covered);
    showEnergyTable(covered);
  }
}
