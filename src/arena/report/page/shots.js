// @ts-check
// A round's shots and deaths, and the geometry of a shot.

/**
 * @param {RecordedShot[]} recorded
 * @param {Map<number, BotTrack>} tracks
 * @returns {Map<number, Shot>}
 */
function readShots(recorded, tracks) {
  /** @type {(why: RecordedWhy) => Why} */
  const readWhy = ({target, note, ...rest}) => {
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
    [rest.id, {...rest, shooter: botOf(shooter), met: met.map(botOf), why: why && readWhy(why)}]));
}

/**
 * Those that no bullet caused: the others are in the list of hits.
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
const along = ({x, y}, direction, length) =>
  ({x: x + length * Math.cos(radians(direction)), y: y + length * Math.sin(radians(direction))});

/** @type {(shot: Shot, why: Why, factor: number) => number} */
const directionAt = (shot, why, factor) => shot.direction + (factor - why.factor) * why.unit;

/**
 * How far the bullet is from the muzzle.
 * @type {(shot: Shot, time: number) => number}
 */
const flown = (shot, time) => (time - shot.turn + 1) * bulletSpeed(shot);

/** @param {Shot} shot */
const hitsTarget = ({fate, met, why}) => fate === "hitBot" && why !== undefined && met.includes(why.target);

/**
 * The turn on which the shot's story ends.
 * @type {(shot: Shot, round: Round) => number}
 */
const lastTurnOf = (shot, round) => shot.why?.arrival?.turn ?? (shot.fate === "flying" ? round.last : shot.end);

/**
 * The target's rows, from the last that the shooter had seen to the end of the story.
 * @type {(shot: Shot, why: Why, round: Round) => number[]}
 */
function rowsOfFlight(shot, {track, seen}, round) {
  const first = track.poseAt(seen).row;
  const last = Math.max(track.poseAt(lastTurnOf(shot, round)).row, first);
  return Array.from({length: last - first + 1}, (_, i) => first + i);
}

/** @type {(shot: Shot, why: Why, round: Round) => Point[]} */
const pathOfFlight = (shot, why, round) =>
  rowsOfFlight(shot, why, round).map(row => ({x: why.track.x[row], y: why.track.y[row]}));

/**
 * In degrees a turn, positive to the left.
 * @type {(track: BotTrack, row: number) => number}
 */
const turnRateAt = ({body, turn}, row) =>
  row === 0 ? 0 : ((body[row] - body[row - 1] + 540) % 360 - 180) / (turn[row] - turn[row - 1]);
