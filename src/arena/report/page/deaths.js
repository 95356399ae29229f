// @ts-check
// What each bot died of, and the rows for deaths in the list of hits.

/** A bot that skipped this many turns in a row before it died had stopped answering. */
const turnsOfSilence = 10;

/**
 * Returns what had gone wrong with a bot's program by the time that its tank died, if anything had.
 * @type {(victim: Bot, death: RecordedDeath, log: LogEntry[], shots: Shot[]) => Death["lapse"]}
 */
function lapseOf(victim, {turn, cause}, log, shots) {
  const latest = (/** @type {LogEntry["kind"]} */ kind) =>
    log.findLast(entry => entry.bot === victim && entry.kind === kind && entry.turn < turn);
  const departure = latest("departure");
  if (departure) {
    const hasCrashed = /\(exit code (?!0\))/.test(departure.text);
    return {brief: hasCrashed ? "crashed" : "left the battle", words: `${departure.text} ${whenOf(departure)}`};
  }
  // No skip is reported on the turn of a death.
  const skip = latest("skip");
  if (skip && skip.lastTurn >= turn - 2 && turn - skip.turn >= turnsOfSilence) {
    return {brief: "fell silent", words: `gave no orders from turn ${skip.turn} on`};
  }
  // A bot may outlive an exception, so one counts only if nobody killed the bot and it fought no more.
  const thrown = latest("exception");
  if (!thrown || cause === "bullet" || cause === "rammed") return undefined;
  if (shots.some(shot => shot.shooter === victim && shot.turn > thrown.turn + 1)) return undefined;
  return {brief: "threw, then died", words: `threw an exception ${whenOf(thrown)}, and fired no shot after it`};
}

/**
 * Returns the deaths that need a row of their own. A bullet that kills a working bot has its hit's.
 * @type {(recorded: RecordedDeath[], log: LogEntry[], shots: Shot[]) => Death[]}
 */
const readDeaths = (recorded, log, shots) => recorded.flatMap(death => {
  const {turn, cause} = death;
  const victim = botOf(death.victim);
  const lapse = lapseOf(victim, death, log, shots);
  const other = ["bullet", "rammed", "collision"].includes(cause) ? botOf(death.other) : undefined;
  return cause === "bullet" && !lapse ? [] : [{turn, cause, victim, other, lapse}];
});

/** @type {(death: Death, actions: Pick<Actions, "jumpTo">) => Element} */
function deathRow(death, {jumpTo}) {
  const {turn, victim, other, cause, lapse} = death;
  const [brief, lastBlow] = {
    bullet: ["shot", "was shot"],
    rammed: ["rammed to death", "was rammed to death"],
    collision: ["died in a collision", "died in a collision"],
    wall: ["killed by a wall", "lost its last energy on a wall"],
    inactivity: ["died of inactivity", "died of inactivity"],
    unknown: ["died", "died"],
  }[cause];
  return html("button", {class: "death", tabindex: -1, click: () => jumpTo(death)},
    html("span", {class: "faint"}, turn), other ? tag(other) : html("span", {}), tag(victim),
    html("span", {class: "kill"}, lapse?.brief ?? brief),
    ...lapse ? [html("small", {}, `${displayName(victim)} ${lapse.words}. Then its tank ${lastBlow}.`)] : []);
}
