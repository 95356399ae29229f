// Where the replay stands, and everything that moves it.

/** The official GUI's usual pace. */
const turnsPerSecond = 30;
/** How long a round's winner is shown before the next round plays. */
const outcomeSeconds = 1.5;

class Player {
  wantedRound = 0;
  /** In turns. It runs a little past a round's last, for the explosion. */
  time = 0;
  isPlaying = false;
  followed = null;
  showsDrawings = true;
  /** The picked one. It shares its colours with the drawings, so they are then off until asked for. */
  shot = null;
  showsDrawingsWithShot = false;
  address = new Address();
  totals = new Totals();

  constructor(firstRound, moment) {
    const actions = {
      seek: turn => this.seek(turn),
      jumpTo: hit => this.jumpTo(hit),
      follow: bot => this.follow(bot),
      openRound: index => this.openRound(index),
      pick: (shot, turn) => this.pick(shot, turn),
      pickNext: steps => this.pickNext(steps),
      playFlight: () => this.playFlight(),
      pauseAt: turn => this.pauseAt(turn),
    };
    this.actions = actions;
    this.field = new FieldView(byId("field"));
    this.closeUp = new CloseUp(byId("close-up"));
    this.drawings = new Drawings(() => this.repaint());
    this.energy = new EnergyChart(byId("energy"), actions);
    this.log = new LogView(this.energy, actions);
    this.rates = new HitRates(actions);
    showHeading();
    showScores(actions);
    showFollowed(null);
    showRounds(actions);
    showEnergyKey();
    connectShotCard(actions);
    connectPicking(byId("field"), () => this, actions);
    byId("drawings").hidden = !overview.rounds.some(round => round.albums.length > 0);
    // The clock keeps one width, so that the controls never wrap in another way.
    const longest = overview.rounds.reduce((most, round) => Math.max(most, round.last), 0);
    byId("clock").style.minWidth = `${8 + 2 * String(longest).length}ch`;
    this.showMoment(firstRound, moment);
    // They are below the first screen, so they wait until that is painted.
    requestAnimationFrame(() => setTimeout(() => this.totals.load(actions)));
  }

  get drawingsAreOn() {
    return !byId("drawings").hidden && (this.shot ? this.showsDrawingsWithShot : this.showsDrawings);
  }

  get turn() {
    return Math.min(Math.floor(this.time), this.round.last);
  }

  /** If it is damaged, the round on show stays. */
  fetchRound(index) {
    this.wantedRound = index;
    return loadRound(index).catch(error => {
      this.wantedRound = this.round.index;
      this.setPlaying(false);
      throw error;
    });
  }

  async openRound(index) {
    if (!(index in overview.rounds)) return;
    const round = await this.fetchRound(index);
    if (index === this.wantedRound) this.showRound(round);
  }

  async openMoment(moment) {
    const index = roundIndexOf(moment);
    this.address.forget();
    const round = await this.fetchRound(index);
    if (index === this.wantedRound) this.showMoment(round, moment);
  }

  showMoment(round, moment) {
    this.wantedRound = round.index;
    this.followed = bots.get(moment.follow) ?? null;
    showFollowed(this.followed);
    this.showRound(round);
    this.setPlaying(false);
    showAddressFaults(moment, round);
    if ((moment.round ?? round.number) !== round.number) return;
    this.setShot(round.shots.get(moment.shot) ?? null);
    this.seek(moment.turn ?? this.shot?.turn ?? round.first);
    // Only once it is painted does the page have its layout.
    if (this.shot) requestAnimationFrame(revealShot);
  }

  showRound(round) {
    const {index} = round;
    this.round = round;
    Object.assign(byId("scrubber"), {min: round.first, max: round.last});
    byId("previous").disabled = index === 0;
    byId("next").disabled = index === overview.rounds.length - 1;
    markCurrent(byId("rounds"), index);
    this.rates.showRound(round);
    this.totals.showRound(round);
    this.time = round.first;
    this.outcomeShownFor = 0;
    this.setShot(null);
    this.listHits();
  }

  listHits() {
    const {round, followed} = this;
    this.hits = incidentsOf(round, followed);
    this.hitTurns = this.hits.map(hit => hit.turn);
    showHits(round, this.hits, followed, this.actions);
    this.shots = shotsOf(round, followed);
    this.shotTurns = this.shots.map(shot => shot.turn);
    showShots(round, this.shots, followed, this.actions);
    this.log.showRound(round, followed);
    this.showKeys();
    this.redraw();
  }

  follow(bot) {
    this.followed = bot === this.followed ? null : bot;
    showFollowed(this.followed);
    this.listHits();
  }

  seek(turn) {
    this.time = clamp(turn, this.round.first, this.round.last);
    this.outcomeShownFor = 0;
    this.repaint();
  }

  step(turns) {
    this.setPlaying(false);
    this.seek(this.turn + turns);
  }

  pauseAt(turn) {
    this.setShot(null);
    this.step(turn - this.turn);
  }

  jumpTo(hit, turn = hit?.shot?.turn ?? hit?.turn) {
    if (!hit) return;
    this.setShot(hit.shot ?? null);
    this.chosenHit = hit;
    this.step(turn - this.turn);
    revealShot();
  }

  /** Goes to the turn of the hit itself, so that the next one follows in time. */
  jumpToNext(steps) {
    const {chosenHit, turn} = this;
    const isOnChosenHit = chosenHit?.turn === turn;
    const hit = neighbour(this.hits, isOnChosenHit ? chosenHit : null, turn, steps);
    this.jumpTo(hit, hit?.turn);
  }

  pick(shot, turn = shot?.turn) {
    this.setShot(shot);
    if (!shot) return;
    this.step(turn - this.turn);
    revealShot();
  }

  pickNext(steps) {
    const shot = neighbour(this.shots, this.shot, this.turn, steps);
    if (shot) this.pick(shot);
  }

  playFlight() {
    if (!this.shot) return;
    this.pick(this.shot);
    this.setPlaying(true);
    this.stopAt = lastTurnOf(this.shot, this.round);
  }

  setShot(shot) {
    if (shot !== this.shot) this.chosenHit = this.stopAt = null;
    this.shot = shot;
    showShotCard(this.round, shot, this.actions);
    this.closeUp.show(this.round, shot);
    this.showKeys();
    this.repaint();
  }

  showKeys() {
    byId("drawings").setAttribute("aria-pressed", this.drawingsAreOn);
    showLegend(this.shot, this.drawingsAreOn, this.followed);
  }

  setPlaying(isPlaying) {
    const isAtTheEnd = this.turn === this.round.last && this.round.index === overview.rounds.length - 1;
    if (isPlaying && isAtTheEnd) this.openRound(0);
    this.isPlaying = isPlaying;
    this.lastFrameAt = this.stopAt = null;
    byId("play").setAttribute("aria-label", isPlaying ? "Pause" : "Play");
    this.repaint();
  }

  changeSpeed(steps) {
    const speed = byId("speed");
    speed.selectedIndex = clamp(speed.selectedIndex + steps, 0, speed.length - 1);
  }

  toggleDrawings() {
    if (this.shot) this.showsDrawingsWithShot = !this.showsDrawingsWithShot;
    else this.showsDrawings = !this.showsDrawings;
    this.showKeys();
    this.repaint();
  }

  advance(now) {
    // A hidden tab gets no frames, and should not leap ahead when it is shown again.
    const seconds = Math.min((now - (this.lastFrameAt ?? now)) / 1000, 0.25);
    this.lastFrameAt = now;
    if (this.wantedRound !== this.round.index) return;
    this.time += seconds * turnsPerSecond * byId("speed").value;
    if (this.stopAt && this.time >= this.stopAt) return this.step(this.stopAt - this.turn);
    if (this.turn === this.round.last) this.outcomeShownFor += seconds;
    if (this.time < this.round.last + burstTurns || this.outcomeShownFor < outcomeSeconds) return;
    if (this.round.index + 1 in overview.rounds) this.openRound(this.round.index + 1);
    else this.setPlaying(false);
  }

  /** After a change of round, of size, or of the bot that is followed. */
  redraw() {
    this.energy.draw(this.round, this.hits, this.followed);
    this.log.drawMarks();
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
    const {round, turn, followed, chosenHit, shot} = this;
    const pictures = this.drawingsAreOn ? this.drawings.picturesFor(round, turn, followed) : [];
    const isOnChosenHit = (shot || chosenHit?.turn === turn) && this.hits.includes(chosenHit);
    const otherHit = shot ? this.hits.findIndex(hit => hit.shot === shot) : lastAtMost(this.hitTurns, turn);
    markCurrent(byId("hits"), isOnChosenHit ? this.hits.indexOf(chosenHit) : otherHit);
    markCurrent(byId("shots"), shot ? this.shots.indexOf(shot) : lastAtMost(this.shotTurns, turn));
    this.log.showTurn(turn);
    for (const list of ["rounds", "hits", "shots", "log"]) keepOneTabStop(byId(list));
    this.field.paint(round, this.time, followed, pictures, shot);
    showOutcome(round, turn);
    if (!this.isPlaying && this.wantedRound === round.index) {
      this.address.show({round: round.number, turn, follow: followed?.id, shot: shot?.id});
    }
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
  byId("back").onclick = event => player.step(event.shiftKey ? -30 : -1);
  byId("forward").onclick = event => player.step(event.shiftKey ? 30 : 1);
  byId("drawings").onclick = () => player.toggleDrawings();
  byId("scrubber").oninput = event => player.seek(event.target.valueAsNumber);
  addEventListener("resize", () => player.redraw());
  addEventListener("hashchange", () => player.openMoment(readAddress()));
  connectFocus();

  const keys = new Map(Object.entries({
    " ": togglePlaying,
    arrowleft: shift => player.step(shift ? -30 : -1),
    arrowright: shift => player.step(shift ? 30 : 1),
    home: () => player.step(-Infinity),
    end: () => player.step(Infinity),
    h: shift => player.jumpToNext(shift ? -1 : 1),
    s: shift => player.pickNext(shift ? -1 : 1),
    f: () => player.playFlight(),
    escape: () => player.pick(null),
    p: () => changeRound(-1),
    n: () => changeRound(1),
    "-": () => player.changeSpeed(-1),
    "+": () => player.changeSpeed(1),
    "=": () => player.changeSpeed(1),
    d: () => player.toggleDrawings(),
  }));
  addEventListener("keydown", event => {
    const action = keys.get(event.key.toLowerCase());
    if (!action || isForControl(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event.shiftKey);
  });
}

const firstMoment = readAddress();
connectControls(new Player(await loadRound(roundIndexOf(firstMoment)), firstMoment));
