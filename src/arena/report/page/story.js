// @ts-check
// What led to a shot's outcome, in words: what the gun expected, and what the target did.

/**
 * What the target did that a gun could not have read from its speed and turn rate.
 * @type {(track: BotTrack, rows: number[]) => string[]}
 */
function manoeuvres(track, rows) {
  const {speed, turn, hitWall, collided} = track;
  /** @type {Map<string, number[]>} */
  const turnsOf = new Map();
  /** @type {(action: string, row: number) => void} */
  const note = (action, row) => void turnsOf.set(action, [...turnsOf.get(action) ?? [], turn[row]]);

  let driveSign = Math.sign(speed[rows[0]]);
  for (const row of rows.slice(1)) {
    const now = Math.sign(speed[row]);
    if (hitWall[row]) note("ran into a wall", row);
    else if (collided[row]) note("collided with a bot", row);
    else if (now === 0 && speed[row - 1] !== 0 && speed[row + 1] === 0) note("stopped", row);
    if (now !== 0 && now === -driveSign) note("reversed", row);
    else if (now !== 0 && speed[row - 1] === 0 && (driveSign === 0 || speed[row - 2] === 0)) note("set off", row);
    driveSign = now || driveSign;
  }
  return [...turnsOf].map(([action, turns]) => turns.length > 2
    ? `${action} ${turns.length} times`
    : `${action} on turn${turns.length > 1 ? "s" : ""} ${turns.join(" and ")}`);
}

/**
 * What the target did from the aim until the shot's outcome was settled, as a sentence. There is
 * none for a target that was dead already.
 * @type {(shot: Shot, analysis: ShotAnalysis) => string}
 */
function describeTarget(shot, analysis) {
  const {track, endTurn} = analysis;
  if (endTurn < shot.turn) return "";
  const rows = rowsOfFlight(analysis);
  const [first, last] = [rows[0], rows[rows.length - 1]];
  // The page has directions in tenths of a degree, so a steady turn rate can seem to vary by that.
  const varies = (/** @type {number[]} */ values) => values.some(value => Math.abs(value - values[0]) > 0.15);
  const rates = rows.map(row => turnRateAt(track, row));
  const actions = manoeuvres(track, rows);
  if (rows.every(row => track.speed[row] === 0)) {
    actions.unshift("stood still");
  } else if (actions.length === 0) {
    if (varies(rows.map(row => track.speed[row]))) actions.push("changed its speed");
    if (varies(rates)) actions.push("changed its turn rate");
  }
  const steady = rates.every(rate => rate === 0) ? "drove straight on at one speed" : "kept its speed and turn rate";
  return `From turn ${track.turn[first]} to turn ${track.turn[last]}, ` +
    `${displayName(analysis.target)} ${actions.length > 0 ? formatList(actions) : steady}.`;
}

/** @type {[ShiftCause, string][]} */
const shiftCauses = [
  ["shadows", "to block more of the enemy's bullets"],
  ["reach", "as that angle was too far for the gun to turn in time"],
  ["jitter", "at random, against bullet shields"],
  ["turning", "as the gun had not finished turning"],
];

/**
 * How far the shot left from its gun's angle, and why if the recording says. A gap that is small
 * and changed nothing gets no sentence.
 * @type {(analysis: ShotAnalysis, note: Note, aim: Aim) => string}
 */
function describeShift({factor, unit, arrival}, {shifts}, [, aim, wouldHit]) {
  const gap = (factor - aim) * Math.abs(unit);
  const matters = arrival !== undefined && arrival.isOnTarget !== wouldHit;
  if (Math.abs(gap) < (matters ? 0.05 : 0.5)) return "";
  const format = (/** @type {number} */ ahead) => `${Math.abs(ahead).toFixed(1)}° ${ahead > 0 ? "ahead" : "back"}`;
  const causes = shiftCauses.filter(([cause]) => Math.abs(shifts[cause]) >= 0.05)
    .map(([cause, words]) => `${format(shifts[cause] * Math.sign(unit))} ${words}`);
  const place = `${Math.abs(gap).toFixed(1)}° ${gap > 0 ? "ahead of" : "behind"} the gun's angle`;
  return ` The shot left ${place}${causes.length > 0 ? `: ${causes.join("; ")}` : ""}.`;
}

/**
 * Which gun aimed and what it expected, if the shooter has said, as a sentence or two.
 * @param {Shot} shot
 */
function describeGun(shot) {
  const {analysis, parries} = shot;
  if (parries) return "The shield aimed it, at a bullet and not at the bot.";
  if (!analysis?.note) return "";
  const {note, track, endTurn} = analysis;
  const target = displayName(analysis.target);
  const aim = aimOfGun(analysis);
  if (!aim) return note.gun === "shield" ? `The shield aimed it at ${target}, which could fire no more.` : "";
  const place = `guess factor ${formatSigned(aim[1], 2)}`;
  // Recordings from version 0.1 have shots of a random gun, which expected nothing.
  const belief = note.gun === "random" ? `picked ${place} by chance` : `expected ${target} at ${place}`;
  const real = formatSigned(factorOf(shot, analysis, track.poseAt(endTurn)), 2);
  const found = hasReached(analysis) ? `; ${note.gun === "random" ? target : "it"} turned out to be at ${real}` : "";
  return `The ${note.gun} gun aimed it, and ${belief}${found}.${describeShift(analysis, note, aim)}`;
}
