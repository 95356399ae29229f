// Where the replay stands, and everything that moves it.

/** The official GUI's usual pace. */
const turnsPerSecond = 30;

class Player {
  wantedRound = 0;
  /** In turns. It runs a little past a round's last, for the explosion. */
  time = 0;
  isPlaying = false;
  followed = null;
  showsDrawings = true;

  constructor(firstRound) {
    const actions = {
      seek: turn => this.seek(turn),
      jumpTo: hit => this.jumpTo(hit),
      follow: bot => this.follow(bot),
      openRound: index => this.openRound(index),
    };
    this.actions = actions;
    this.field = new FieldView(byId("field"));
    this.drawings = new Drawings(() => this.repaint());
    this.energy = new EnergyChart(byId("energy"), actions);
    this.rates = new HitRates(actions);
    showHeading();
    showScores(actions);
    showFollowed(null);
    showRounds(actions);
    byId("drawings").hidden = !overview.rounds.some(round => round.albums.length > 0);
    this.showRound(firstRound);
  }

  get turn() {
    return Math.min(Math.floor(this.time), this.round.last);
  }

  async openRound(index) {
    if (!(index in overview.rounds)) return;
    this.wantedRound = index;
    const round = await loadRound(index);
    if (index === this.wantedRound) this.showRound(round);
  }

  showRound(round) {
    const {index} = round;
    this.round = round;
    Object.assign(byId("scrubber"), {min: round.first, max: round.last});
    byId("previous").disabled = index === 0;
    byId("next").disabled = index === overview.rounds.length - 1;
    markCurrent(byId("rounds"), index);
    this.rates.showRound(round);
    this.time = round.first;
    this.listHits();
  }

  listHits() {
    const {round, followed} = this;
    this.hits = round.hits.filter(hit => !followed || hit.shooter === followed || hit.victim === followed);
    this.hitTurns = this.hits.map(hit => hit.turn);
    showHits(round, this.hits, followed, this.actions);
    this.redraw();
  }

  follow(bot) {
    this.followed = bot === this.followed ? null : bot;
    showFollowed(this.followed);
    this.listHits();
  }

  seek(turn) {
    this.time = clamp(turn, this.round.first, this.round.last);
    this.repaint();
  }

  step(turns) {
    this.setPlaying(false);
    this.seek(this.turn + turns);
  }

  jumpTo(hit) {
    if (!hit) return;
    this.chosenHit = hit;
    this.step(hit.turn - this.turn);
    byId("field").scrollIntoView({block: "nearest"});
  }

  setPlaying(isPlaying) {
    const isAtTheEnd = this.turn === this.round.last && this.round.index === overview.rounds.length - 1;
    if (isPlaying && isAtTheEnd) this.openRound(0);
    this.isPlaying = isPlaying;
    this.lastFrameAt = null;
    byId("play").setAttribute("aria-label", isPlaying ? "Pause" : "Play");
    this.repaint();
  }

  changeSpeed(steps) {
    const speed = byId("speed");
    speed.selectedIndex = clamp(speed.selectedIndex + steps, 0, speed.length - 1);
  }

  toggleDrawings() {
    this.showsDrawings = !this.showsDrawings;
    byId("drawings").setAttribute("aria-pressed", this.showsDrawings);
    this.repaint();
  }

  advance(now) {
    // A hidden tab gets no frames, and should not leap ahead when it is shown again.
    const seconds = Math.min((now - (this.lastFrameAt ?? now)) / 1000, 0.25);
    this.lastFrameAt = now;
    if (this.wantedRound !== this.round.index) return;
    this.time += seconds * turnsPerSecond * byId("speed").value;
    if (this.time < this.round.last + burstTurns) return;
    if (this.round.index + 1 in overview.rounds) this.openRound(this.round.index + 1);
    else this.setPlaying(false);
  }

  /** After a change of round, of size, or of the bot that is followed. */
  redraw() {
    this.energy.draw(this.round, this.hits, this.followed);
    this.repaint();
  }

  repaint() {
    this.frame ??= requestAnimationFrame(now => {
      this.frame = null;
      if (this.isPlaying) this.advance(now);
      this.paint();
      if (this.isPlaying) this.repaint();
    });
  }

  paint() {
    const {round, turn, followed, chosenHit} = this;
    const pictures = this.showsDrawings ? this.drawings.picturesFor(round, turn, followed) : [];
    const isOnChosenHit = chosenHit?.turn === turn && this.hits.includes(chosenHit);
    markCurrent(byId("hits"), isOnChosenHit ? this.hits.indexOf(chosenHit) : lastAtMost(this.hitTurns, turn));
    this.field.paint(round, this.time, followed, pictures);
    this.energy.showTurn(turn);
    byId("scrubber").value = turn;
    byId("clock").textContent = `Turn ${turn} of ${round.last}`;
  }
}

function connectControls(player) {
  const togglePlaying = () => player.setPlaying(!player.isPlaying);
  const changeRound = steps => player.openRound(player.wantedRound + steps);
  byId("play").onclick = togglePlaying;
  byId("previous").onclick = () => changeRound(-1);
  byId("next").onclick = () => changeRound(1);
  byId("drawings").onclick = () => player.toggleDrawings();
  byId("scrubber").oninput = event => player.seek(event.target.valueAsNumber);
  addEventListener("resize", () => player.redraw());

  const keys = new Map(Object.entries({
    " ": togglePlaying,
    arrowleft: shift => player.step(shift ? -30 : -1),
    arrowright: shift => player.step(shift ? 30 : 1),
    home: () => player.step(-Infinity),
    end: () => player.step(Infinity),
    h: shift => player.jumpTo(shift ? player.hits.findLast(hit => hit.turn < player.turn)
                                    : player.hits.find(hit => hit.turn > player.turn)),
    p: () => changeRound(-1),
    n: () => changeRound(1),
    "-": () => player.changeSpeed(-1),
    "+": () => player.changeSpeed(1),
    "=": () => player.changeSpeed(1),
    d: () => player.toggleDrawings(),
  }));
  addEventListener("keydown", event => {
    const action = keys.get(event.key.toLowerCase());
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event.shiftKey);
  });
}

connectControls(new Player(await loadRound(0)));
