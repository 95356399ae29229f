// @ts-check
// What a click on the field means.

/**
 * A bullet's shot, the shot of a hit that still shows, or else a tank's bot.
 * @param {Round} round
 * @param {number} time
 * @param {Point} point
 * @param {number} slack How far off the point may be.
 * @returns {Shot | Bot | undefined}
 */
function thingAt(round, time, point, slack) {
  /** @type {<T>(candidates: [T | undefined, Point][], reach: number) => T | undefined} */
  const nearest = (candidates, reach) => candidates
    .filter(([thing, place]) => thing && distance(place, point) <= reach)
    .sort(([, a], [, b]) => distance(a, point) - distance(b, point))[0]?.[0];
  const turn = Math.min(time, round.last);
  const tracks = [...round.tracks.values()];

  /** @type {[Shot | undefined, Point][]} */
  const bullets = round.bullets.filter(({first, last}) => first.turn <= turn && turn <= last.turn)
    .map(({shot, first}) => [shot, shot ? project(shot, shot.direction, distanceFlown(shot, turn)) : first]);
  /** @type {[Shot | undefined, Point][]} */
  const bursts = round.hits.filter(hit => hit.turn <= time && time < hit.turn + burstTurns).reverse()
    .map(hit => [hit.shot, tracks.find(track => track.bot === hit.victim)?.poseAt(hit.turn) ?? hit]);
  /** @type {[Bot, Point][]} */
  const tanks = tracks.filter(track => time <= track.diesAt).map(track => [track.bot, track.poseAt(turn)]);
  return nearest(bullets, slack) ?? nearest(bursts, 2 * botRadius) ?? nearest(tanks, Math.max(botRadius, slack));
}

/**
 * @param {HTMLElement} canvas
 * @param {() => {round: Round, time: number}} moment
 * @param {Actions} actions
 */
function connectPicking(canvas, moment, {pick, follow}) {
  const thingUnder = (/** @type {MouseEvent} */ {clientX, clientY}) => {
    const {left, bottom, width} = canvas.getBoundingClientRect();
    const pixel = overview.width / width;
    const slack = matchMedia("(pointer: coarse)").matches ? 24 : 14;
    const {round, time} = moment();
    return thingAt(round, time, {x: (clientX - left) * pixel, y: (bottom - clientY) * pixel}, slack * pixel);
  };
  canvas.addEventListener("pointermove", event => {
    canvas.style.cursor = thingUnder(event) ? "pointer" : "";
  });
  canvas.addEventListener("click", event => {
    const thing = thingUnder(event);
    if (thing && "shooter" in thing) pick(thing);
    else if (thing) follow(thing);
  });
}
