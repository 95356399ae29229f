// @ts-check
// The log of a round: crashes, exceptions, prints and skipped turns, as a list and as marks on the
// timeline.

/** The kinds of entry, by how they are marked. The gravest come last, and are painted on top. */
const logMarks = [
  {grade: "faint", kinds: ["print", "cut"], height: 6},
  {grade: "caution", kinds: ["skip", "error"], height: 11},
  {grade: "bad", kinds: ["exception", "departure"], height: 16},
];

/** @param {LogEntry} entry */
const markOf = ({kind}) => logMarks.find(({kinds}) => kinds.includes(kind)) ?? logMarks[0];

/**
 * Returns a round's log in order, with an entry for each bot that has left by its end.
 * @type {(recorded: RecordedLogEntry[], round: RoundEntry) => LogEntry[]}
 */
function readLog(recorded, {number}) {
  /** @type {RecordedLogEntry[]} */
  const departures = /** @type {Departure[]} */ (overview.departures).filter(({round}) => round <= number)
    .map(({bot, round, turn, text}) => {
      const start = round === number ? turn : 0;
      return {bot, kind: "departure", turn: start, lastTurn: start, text, exception: ""};
    });
  return [...recorded, ...departures].map(entry => ({...entry, bot: botOf(entry.bot)})).sort((a, b) => a.turn - b.turn);
}

/**
 * Returns when an entry's event happened, as the end of a sentence.
 * @param {LogEntry} entry
 */
function whenOf({kind, turn, lastTurn}) {
  if (lastTurn > Math.max(turn, 1)) return `on each turn from ${Math.max(turn, 1)} to ${lastTurn}`;
  if (lastTurn < 1) return "before this round";
  // What a bot prints between two rounds is recorded with its first answer in the second.
  return lastTurn === 1 && kind !== "skip" && kind !== "departure" ? "on turn 1 or earlier" : `on turn ${turn}`;
}

/**
 * Returns one line about an entry, for the list.
 * @param {LogEntry} entry
 */
function summaryOf({kind, turn, lastTurn, text, exception}) {
  if (kind === "skip") return `skipped ${count(lastTurn - turn + 1, "turn")}`;
  if (kind === "cut") return "printed too much to show";
  if (kind === "departure" && turn < 1) return "had left before this round";
  const [first, second] = text.split("\n", 2);
  return exception || (second === undefined ? first : `${first} …`);
}

/**
 * Returns all that is known of an entry.
 * @param {LogEntry} entry
 */
function detailsOf(entry) {
  const [name, when] = [displayName(entry.bot), whenOf(entry)];
  return {
    print: `${name} printed this ${when}:\n${entry.text}`,
    error: `${name} wrote this error output ${when}:\n${entry.text}`,
    exception: `${name} wrote this error output ${when}:\n${entry.text}`,
    skip: `${name} gave no orders in time ${when}, so its last ones stood.`,
    cut: `${name} printed so much that the rest of this round's is left out. The arena's --console shows it all.`,
    departure: `${name} ${entry.text} ${when}. It gave no orders after that.`,
  }[entry.kind];
}

class LogView {
  /**
   * The entries on show, and the turn of the replay that belongs to each.
   * @type {LogEntry[]}
   */
  entries = [];
  /** @type {number[]} */
  turns = [];
  /** The index of the entry that the user picked, which matters if a turn has several. */
  picked = -1;

  /**
   * @param {{xOf(turn: number): number}} timeline
   * @param {Actions} actions
   */
  constructor(timeline, {pauseAt}) {
    this.timeline = timeline;
    this.pauseAt = pauseAt;
    const hasLog = overview.departures.length > 0 || /** @type {RoundEntry[]} */ (overview.rounds).some(round => round.hasLog);
    for (const id of ["log-section", "log-marks", "log-hint"]) pageElement(id).toggleAttribute("hidden", !hasLog);
    const marks = pageElement("log-marks");
    marks.addEventListener("click", ({clientX}) => this.pickNear(clientX - marks.getBoundingClientRect().left));
  }

  /**
   * @param {Round} round
   * @param {Bot | null} followed
   */
  showRound({log, number, first}, followed) {
    this.entries = log.filter(({bot}) => !followed || bot === followed);
    this.turns = this.entries.map(({turn}) => Math.max(turn, first));
    this.picked = -1;
    const whose = followed ? ` of ${followed.name}` : "";
    pageElement("log-count").textContent = `${this.entries.length > 0 ? "" : "none"}${whose} in round ${number}`.trim();
    const rows = this.entries.map((entry, index) => html("button", {tabindex: -1, click: () => this.pick(index)},
      html("span", {class: "faint"}, this.turns[index]), tag(entry.bot),
      html("span", {class: `summary ${markOf(entry).grade}`}, summaryOf(entry))));
    setChildren(pageElement("log"), rows);
    pageElement("log").scrollTop = 0;
  }

  /**
   * Returns the left and right ends of an entry's mark, in pixels.
   * @param {number} index
   */
  spanOf(index) {
    const start = this.turns[index];
    return [start, Math.max(this.entries[index].lastTurn, start)].map(turn => this.timeline.xOf(turn));
  }

  drawMarks() {
    setChildren(pageElement("log-marks"), logMarks.map(mark => svg("path", {
      class: mark.grade,
      d: this.entries.map((entry, index) => {
        const [left, right] = this.spanOf(index);
        return markOf(entry) === mark ? `M${left - 1.5} 16H${right + 1.5}v${-mark.height}H${left - 1.5}z` : "";
      }).join(""),
    })));
  }

  /**
   * Picks the entry whose mark is nearest, but a taller mark counts as a few pixels nearer.
   * @param {number} x In pixels from the left of the timeline.
   */
  pickNear(x) {
    const gaps = this.entries.map((entry, index) => {
      const [left, right] = this.spanOf(index);
      return Math.max(left - x, x - right, 0) - markOf(entry).height / 2;
    });
    const nearest = gaps.reduce((best, gap, index) => gap < gaps[best] ? index : best, 0);
    if (gaps[nearest] < 12) this.pick(nearest);
  }

  /** @param {number} index */
  pick(index) {
    this.picked = index;
    this.pauseAt(this.turns[index]);
    pageElement("log-text").scrollIntoView({block: "nearest"});
  }

  /**
   * Shows the picked entry if it is of this turn, and else the latest one.
   * @param {number} turn
   */
  showTurn(turn) {
    const index = this.turns[this.picked] === turn ? this.picked : lastAtMost(this.turns, turn);
    markCurrent(pageElement("log"), index);
    const text = index < 0 ? "" : detailsOf(this.entries[index]);
    if (pageElement("log-text").textContent !== text) pageElement("log-text").textContent = text;
  }
}
