// @ts-check
// A round's shots and deaths, and the geometry of a shot.

/**
 * @param {RecordedShot[]} recorded
 * @param {Map<number, BotTrack>} tracks
 * @returns {Map<number, Shot>}
 */
function readShots(recorded, tracks) {
  /** @type {(analysis: RecordedAnalysis) => ShotAnalysis} */
  const readAnalysis = ({target, note, ...rest}) => {
    let [x, y] = [0, 0];
    return {
      ...rest,
      target: botOf(target),
      track: /** @type {BotTrack} */ (tracks.get(target)),
      note: note && {
        gun: note.gun,
        turn: note.turn,
        arc: note.x.map((step, i) => ({x: (x += step) / 10, y: (y += note.y[i]) / 10})),
      },
    };
  };
  return new Map(recorded.sort((a, b) => a.turn - b.turn).map(({shooter, met, why, ...rest}) =>
    [rest.id, {...rest, shooter: botOf(shooter), met: met.map(botOf), analysis: why && readAnalysis(why)}]));
}

/**
 * Returns the deaths that no bullet caused. The others are in the list of hits.
 * @param {RecordedDeath[]} recorded
 * @returns {Death[]}
 */
const readDeaths = recorded => recorded.flatMap(({victim, turn, cause, other}) => cause === "bullet" ? [] : [{
  turn, cause, victim: botOf(victim), other: cause === "rammed" || cause === "collision" ? botOf(other) : undefined,
}]);

/** @param {Shot} shot */
const bulletSpeed = shot => 20 - 3 * shot.power;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(from: Point, direction: number, length: number) => Point} */
const project = ({x, y}, direction, length) =>
  ({x: x + length * Math.cos(radians(direction)), y: y + length * Math.sin(radians(direction))});

/** @type {(shot: Shot, analysis: ShotAnalysis, factor: number) => number} */
const directionAt = (shot, analysis, factor) => shot.direction + (factor - analysis.factor) * analysis.unit;

/**
 * How far the bullet is from the muzzle.
 * @type {(shot: Shot, time: number) => number}
 */
const distanceFlown = (shot, time) => (time - shot.turn + 1) * bulletSpeed(shot);

/** @param {Shot} shot */
const hitsTarget = ({fate, met, analysis}) => fate === "hitBot" && analysis !== undefined && met.includes(analysis.target);

/**
 * Returns the turn on which the bullet reached its target, or else the last turn of its flight.
 * @type {(shot: Shot, round: Round) => number}
 */
const lastTurnOf = (shot, round) => shot.analysis?.arrival?.turn ?? (shot.fate === "flying" ? round.last : shot.end);

/**
 * The target's rows, from the last that the shooter had seen to the last turn of the shot.
 * @type {(shot: Shot, analysis: ShotAnalysis, round: Round) => number[]}
 */
function rowsOfFlight(shot, {track, seen}, round) {
  const first = track.poseAt(seen).row;
  const last = Math.max(track.poseAt(lastTurnOf(shot, round)).row, first);
  return Array.from({length: last - first + 1}, (_, i) => first + i);
}

/** @type {(shot: Shot, analysis: ShotAnalysis, round: Round) => Point[]} */
const pathOfFlight = (shot, analysis, round) =>
  rowsOfFlight(shot, analysis, round).map(row => ({x: analysis.track.x[row], y: analysis.track.y[row]}));

/**
 * Returns a bot's turn rate in degrees a turn, positive to the left.
 * @type {(track: BotTrack, row: number) => number}
 */
const turnRateAt = ({body, turn}, row) =>
  row === 0 ? 0 : ((body[row] - body[row - 1] + 540) % 360 - 180) / (turn[row] - turn[row - 1]);
