// @ts-check
// A round's shots, and the geometry of a shot.

/**
 * @param {RecordedShot[]} recorded
 * @param {Map<number, BotTrack>} tracks
 * @returns {Map<number, Shot>}
 */
function readShots(recorded, tracks) {
  /** @type {(analysis: RecordedAnalysis) => ShotAnalysis} */
  const readAnalysis = ({target, note, ...rest}) => {
    // A note's arc is recorded as steps from one point to the next, in tenths of a unit.
    let [x, y] = [0, 0];
    return {
      ...rest,
      target: botOf(target),
      track: /** @type {BotTrack} */ (tracks.get(target)),
      note: note && {
        gun: note.gun,
        turn: note.turn,
        shifts: note.shifts,
        arc: note.x.map((step, i) => ({x: (x += step) / 10, y: (y += note.y[i]) / 10})),
      },
    };
  };
  return new Map(recorded.sort((a, b) => a.turn - b.turn).map(({shooter, met, why, parries, ...rest}) => [rest.id, {
    ...rest, shooter: botOf(shooter), met: met.map(botOf), analysis: why && readAnalysis(why),
    parries: parries === undefined ? undefined : botOf(parries),
  }]));
}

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
 * Returns the guess factor of a point on the field.
 * @type {(shot: Shot, analysis: ShotAnalysis, point: Point) => number}
 */
function factorOf(shot, {factor, unit}, {x, y}) {
  const fromHeadOn = Math.atan2(y - shot.y, x - shot.x) * 180 / Math.PI - shot.direction + factor * unit;
  return (fromHeadOn - 360 * Math.round(fromHeadOn / 360)) / unit;
}

/**
 * How far the bullet is from the muzzle.
 * @type {(shot: Shot, time: number) => number}
 */
const distanceFlown = (shot, time) => (time - shot.turn + 1) * bulletSpeed(shot);

/** @param {Shot} shot */
const hitsTarget = ({analysis}) => analysis?.ending === "hit";

/**
 * Returns whether a shot did what it was fired for.
 * @param {Shot} shot
 */
const succeeds = shot => hitsTarget(shot) || (shot.parries !== undefined && shot.hasBlocked);

/**
 * Returns whether the bullet ended on a bot or on another bullet.
 * @param {Shot} shot
 */
const isStopped = ({fate}) => fate === "hitBot" || fate === "shotDown";

/**
 * Returns whether the bullet got as far as its target.
 * @param {ShotAnalysis} analysis
 */
const hasReached = ({ending}) => ending === "hit" || ending === "passed";

/**
 * Returns the angles that would have hit, unless the bullet was stopped before they mattered.
 * @param {ShotAnalysis} analysis
 */
const windowOf = ({arrival, ending}) => ending === "stopped" ? undefined : arrival;

/**
 * Returns the aim of the gun that aimed the shot, if the shooter has said.
 * @param {ShotAnalysis} analysis
 */
const aimOfGun = ({aims, note}) => aims.find(([gun]) => gun === note?.gun);

/**
 * Returns the name of a note's arc, and its colour. A linear or head-on gun notes its own forecast,
 * and every other gun notes the circular one. Only the forecast of the gun that aimed is yellow.
 * @param {Note} note
 */
function forecastOf({gun}) {
  const name = gun === "linear" || gun === "head-on" ? gun : "circular";
  return {name, hasAimed: name === gun, color: name === gun ? markColors.predicted : markColors.reach};
}

/**
 * Returns where the gun that aimed expected its target. Most guns foretell only an angle, so the
 * distance is that at which the bullet found the target, or else that at which it was aimed.
 * @type {(shot: Shot, analysis: ShotAnalysis) => Point & {direction: number} | undefined}
 */
function expectedPlace(shot, analysis) {
  const aim = aimOfGun(analysis);
  if (!aim) return undefined;
  const direction = directionAt(shot, analysis, aim[1]);
  const range = hasReached(analysis) ? distance(shot, analysis.track.poseAt(analysis.endTurn)) : analysis.range;
  return {...project(shot, direction, range), direction};
}

/**
 * Returns the last turn of a shot's story. That is the turn on which its outcome was settled, unless
 * the bullet went on to strike something or its target was dead already.
 * @type {(shot: Shot, round: Round) => number}
 */
function lastTurnOf(shot, round) {
  const {analysis} = shot;
  if (analysis && analysis.endTurn >= shot.turn && !isStopped(shot)) return analysis.endTurn;
  return shot.fate === "flying" ? round.last : shot.end;
}

/**
 * The target's rows, from the last that the shooter had seen until the shot's outcome was settled.
 * @type {(analysis: ShotAnalysis) => number[]}
 */
function rowsOfFlight({track, seen, endTurn}) {
  const first = track.poseAt(seen).row;
  const last = Math.max(track.poseAt(endTurn).row, first);
  return Array.from({length: last - first + 1}, (_, i) => first + i);
}

/** @type {(analysis: ShotAnalysis) => Point[]} */
const pathOfFlight = analysis => rowsOfFlight(analysis).map(row => ({x: analysis.track.x[row], y: analysis.track.y[row]}));

/**
 * Returns a bot's turn rate in degrees a turn, positive to the left.
 * @type {(track: BotTrack, row: number) => number}
 */
const turnRateAt = ({body, turn}, row) =>
  row === 0 ? 0 : ((body[row] - body[row - 1] + 540) % 360 - 180) / (turn[row] - turn[row - 1]);
