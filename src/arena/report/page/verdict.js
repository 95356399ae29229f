// @ts-check
// A shot's outcome in words.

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
  const {analysis, fate} = shot;
  if (shot.parries && shot.hasBlocked) return "parried";
  if (fate === "hitBot") return !analysis || hitsTarget(shot) ? "hit" : "hit another";
  if (analysis?.ending === "passed" && analysis.arrival) return `missed by ${formatLength(Math.max(analysis.arrival.gap, 0))}`;
  if (analysis?.ending === "targetDied") return "target died";
  if (fate === "flying") return "still flying";
  if (shot.parries) return "parry failed";
  return fate === "shotDown" ? "shot down" : "hit the wall";
}

/** @type {(analysis: ShotAnalysis, arrival: Arrival) => string} */
function describeMiss({factor, unit}, {low, high}) {
  const degrees = Math.max(low - factor, factor - high, 0) * Math.abs(unit);
  const fault = factor > (low + high) / 2 ? "too far ahead" : "too far back";
  return `it was aimed ${degrees.toFixed(degrees < 1 ? 2 : 1)}° ${fault}`;
}

/**
 * Returns how the bullet itself ended, as a sentence.
 * @type {(shot: Shot, round: Round) => string}
 */
function describeFate({fate, met, end}, round) {
  const names = formatList(met.map(displayName));
  return {
    hitBot: `Hit ${names} on turn ${end}.`,
    shotDown: `Met a bullet of ${names} on turn ${end}.`,
    hitWall: `Hit the wall on turn ${end}.`,
    flying: `${outcomeOf(round).isCutShort ? "The recording stops" : "The round ended"} with the bullet still in the air.`,
  }[fate];
}

/**
 * The outcome, as a sentence or two.
 * @type {(shot: Shot, round: Round) => string}
 */
function verdict(shot, round) {
  const {analysis, parries} = shot;
  const fate = describeFate(shot, round);
  if (parries && shot.fate !== "flying") {
    if (!shot.hasBlocked) return `Stopped no bullet of ${displayName(parries)}. ${fate}`;
    return `Shot down a bullet of ${displayName(parries)} on turn ${shot.end}.${shot.fate === "hitBot" ? ` ${fate}` : ""}`;
  }
  if (!analysis) return fate;

  const {arrival, ending, endTurn, factor, unit} = analysis;
  const target = displayName(analysis.target);
  const sequel = isStopped(shot) ? ` ${fate}` : "";
  if (ending === "targetDied") {
    return endTurn < shot.turn
      ? `${target} had died on turn ${endTurn}, before the shot was fired.${sequel}`
      : `${target} died on turn ${endTurn}, with the bullet still in the air.${sequel}`;
  }
  if (!arrival) return fate;
  if (ending === "hit") {
    const margin = Math.max(Math.min(factor - arrival.low, arrival.high - factor), 0) * Math.abs(unit);
    return `${fate.slice(0, -1)}, with ${arrival.isWhole ? "" : "at least "}${margin.toFixed(1)}° to spare.`;
  }
  const miss = describeMiss(analysis, arrival);
  if (ending === "passed") return `Missed by ${formatLength(Math.max(arrival.gap, 0))} units: ${miss}.${sequel}`;
  return ending === "wall" ? `${fate.slice(0, -1)}: ${miss}.` : fate;
}
