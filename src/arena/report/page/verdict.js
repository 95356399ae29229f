// @ts-check
// A shot's outcome, and its cause, in words.

/** @type {(value: number, decimals: number) => string} */
const formatSigned = (value, decimals) => {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : `${value < 0 ? "−" : "+"}${digits}`;
};

/** @param {number} length */
const formatLength = length => length.toFixed(length < 9.95 ? 1 : 0);

/** @param {string[]} items */
const formatList = items => new Intl.ListFormat("en-GB").format(items);

/** @param {Named} named */
const displayName = named => shortName(named, 24);

/**
 * A few words, for a list or for the field.
 * @param {Shot} shot
 */
function briefVerdict(shot) {
  const arrival = shot.analysis?.arrival;
  if (shot.fate === "hitBot") return hitsTarget(shot) ? "hit" : "hit another";
  if (shot.fate === "shotDown") return "shot down";
  return arrival ? `missed by ${formatLength(Math.max(arrival.gap, 0))}` : "too late";
}

/** @type {(analysis: ShotAnalysis, arrival: Arrival) => string} */
function describeMiss({factor, unit}, {gap, low, high}) {
  const degrees = Math.max(low - factor, factor - high, 0) * Math.abs(unit);
  const fault = factor > (low + high) / 2 ? "too far ahead" : "too far back";
  return `by ${formatLength(Math.max(gap, 0))} units: it was aimed ${degrees.toFixed(degrees < 1 ? 2 : 1)}° ${fault}`;
}

/**
 * The outcome, as a sentence or two.
 * @param {Shot} shot
 */
function verdict(shot) {
  const {analysis, fate, end} = shot;
  const met = formatList(shot.met.map(displayName));
  if (analysis?.arrival && hitsTarget(shot)) {
    const {low, high} = analysis.arrival;
    const margin = Math.max(Math.min(analysis.factor - low, high - analysis.factor), 0) * Math.abs(analysis.unit);
    return `Hit ${met} on turn ${end}, with ${margin.toFixed(1)}° to spare.`;
  }
  const ending = {
    hitBot: `Hit ${met} on turn ${end}.`,
    shotDown: `Met a bullet of ${met} on turn ${end}.`,
    hitWall: "",
    flying: "",
  }[fate];
  if (!analysis) return ending || "No enemy was on the field.";
  const {arrival, target, track} = analysis;
  if (!arrival) {
    const cause = Number.isFinite(track.diesAt) ? `${displayName(target)} died on turn ${track.diesAt}` : "The round ended";
    return ending || `${cause}, before the bullet came.`;
  }
  if (!ending) return `Missed ${describeMiss(analysis, arrival)}.`;
  if (arrival.isOnTarget) return `${ending} It would have hit ${displayName(target)}.`;
  return `${ending} It would have missed ${displayName(target)} ${describeMiss(analysis, arrival)}.`;
}

/**
 * What the target did that a gun could not have read from its speed and turn rate.
 * @type {(track: BotTrack, rows: number[]) => string[]}
 */
function manoeuvres(track, rows) {
  const {x, y, speed, turn} = track;
  /** @type {Map<string, number[]>} */
  const turnsOf = new Map();
  /** @type {(action: string, row: number) => void} */
  const note = (action, row) => void turnsOf.set(action, [...turnsOf.get(action) ?? [], turn[row]]);
  const isAtWall = (/** @type {number} */ row) =>
    Math.min(x[row], y[row], overview.width - x[row], overview.height - y[row]) < botRadius + 0.1;

  let driveSign = Math.sign(speed[rows[0]]);
  for (const row of rows.slice(1)) {
    const now = Math.sign(speed[row]);
    if (now === 0 && speed[row - 1] !== 0) {
      if (isAtWall(row)) note("ran into a wall", row);
      else if (speed[row + 1] === 0) note("stopped", row);
    }
    if (now !== 0 && now === -driveSign) note("reversed", row);
    else if (now !== 0 && speed[row - 1] === 0 && (driveSign === 0 || speed[row - 2] === 0)) note("set off", row);
    driveSign = now || driveSign;
  }
  return [...turnsOf].map(([action, turns]) => turns.length > 2
    ? `${action} ${turns.length} times`
    : `${action} on turn${turns.length > 1 ? "s" : ""} ${turns.join(" and ")}`);
}

/**
 * What the target did while the bullet flew, as a sentence.
 * @type {(shot: Shot, analysis: ShotAnalysis, round: Round) => string}
 */
function describeTarget(shot, analysis, round) {
  const {track} = analysis;
  const rows = rowsOfFlight(shot, analysis, round);
  const varies = (/** @type {number[]} */ values) => values.some(value => Math.abs(value - values[0]) > 0.5);
  const rates = rows.map(row => turnRateAt(track, row));
  const actions = manoeuvres(track, rows);
  if (rows.every(row => track.speed[row] === 0)) {
    actions.push("stood still");
  } else if (actions.length === 0) {
    if (varies(rows.map(row => track.speed[row]))) actions.push("changed its speed");
    if (varies(rates)) actions.push("changed its turn rate");
  }
  const steady = Math.abs(rates[0]) < 0.15
    ? "drove straight on at one speed, as linear targeting expects"
    : "kept its speed and turn rate, as circular targeting expects";
  const flight = count(Math.max(lastTurnOf(shot, round) - shot.turn + 1, 1), "turn");
  return `In the ${flight} of the flight, ` +
    `${displayName(analysis.target)} ${actions.length > 0 ? formatList(actions) : steady}.`;
}

/**
 * Which gun aimed, if the shooter has said, as a sentence.
 * @param {ShotAnalysis} analysis
 */
function describeGun({note, aims, factor, unit}) {
  if (!note) return "";
  if (note.gun === "shield") return "The shield aimed it, at a bullet and not at the bot.";
  const own = aims.find(([gun]) => gun === note.gun);
  const shift = own ? Math.abs((factor - own[1]) * unit) : 0;
  const moved = `, and it left ${shift.toFixed(1)}° from that gun's best angle, ` +
    "since a shot is also placed to shade the enemy's bullets";
  return `The ${note.gun} gun aimed it${shift >= 0.5 ? moved : ""}.`;
}
