// @ts-check
// The picked shot, painted over the field.

class ShotOverlay {
  /**
   * @param {FieldView} field
   * @param {Round} round
   * @param {Shot} shot
   */
  constructor(field, round, shot) {
    this.field = field;
    this.pen = /** @type {CanvasRenderingContext2D} */ (field.pen);
    /** One CSS pixel, in field units. */
    this.pixel = 1 / (field.scale ?? 1);
    this.size = this.pen.canvas.getBoundingClientRect();
    this.round = round;
    this.shot = shot;
    /** @type {(Point & {half: number})[]} */
    this.labels = [];
  }

  /**
   * Returns the middles and half widths of its labels, in pixels, for those of the tanks to keep clear of.
   * @param {number} time
   */
  paint(time, hasVerdict = true) {
    const {field, pen, round, shot} = this;
    const {why} = shot;
    field.fill("#05070b", 0.6, () => pen.rect(0, 0, overview.width, overview.height));
    const end = why?.track.poseAt(lastTurnOf(shot, round));
    const reach = end ? distance(shot, end) + 2.5 * botRadius : flown(shot, lastTurnOf(shot, round));
    if (why) this.paintAngles(why, reach, time);
    for (const track of round.tracks.values()) {
      const takesPart = track.bot === shot.shooter || track.bot === why?.target;
      if (takesPart && time <= track.diesAt) field.paintTank(track.poseAt(time), track.bot);
    }
    if (why?.note) this.paintForecast(why.note.arc);
    if (why) this.paintPath(why);
    this.paintAim(reach, time);
    if (why && end) this.paintOutcome(why, end);
    if (why && end && hasVerdict) this.paintVerdict(why, end);
    return this.labels;
  }

  /**
   * Everywhere that the target could get to, the angles that would have hit it, and the wave.
   * @param {Why} why
   * @param {number} reach
   * @param {number} time
   */
  paintAngles(why, reach, time) {
    const {field, pen, shot} = this;
    /** @type {(radius: number, low: number, high: number) => void} */
    const arc = (radius, low, high) => pen.arc(
      shot.x, shot.y, radius, radians(directionAt(shot, why, low)), radians(directionAt(shot, why, high)), why.unit < 0);
    /** @type {(low: number, high: number) => void} */
    const sector = (low, high) => {
      pen.moveTo(shot.x, shot.y);
      arc(reach, low, high);
      pen.closePath();
    };
    field.fill(inks.reach, 0.07, () => sector(-1, 1));
    for (const factor of [-1, 0, 1]) {
      const direction = directionAt(shot, why, factor);
      this.line([shot, along(shot, direction, reach)], inks.reach, {opacity: 0.4, width: 1});
      const inside = [0.7, 0.55, 0.4, 0.25].map(part => along(shot, direction, part * reach))
        .find(point => this.isInView(point));
      // Near the muzzle the three would run together.
      if (inside && distance(shot, inside) > 60 * this.pixel) this.label(signed(factor, 0), inside, inks.reach);
    }
    const radius = flown(shot, time);
    if (radius > 0 && radius < reach) field.stroke(inks.reach, 0.7, this.pixel, () => arc(radius, -1, 1));
    if (!why.arrival) return;
    const {low, high} = why.arrival;
    field.fill(inks.wouldHit, 0.26, () => sector(low, high));
    field.stroke(inks.wouldHit, 0.7, this.pixel, () => sector(low, high));
  }

  /** @param {Point[]} arc */
  paintForecast(arc) {
    this.line(arc, inks.predicted, {dashes: [5, 5], width: 2});
    this.pen.setLineDash([4 * this.pixel, 4 * this.pixel]);
    this.ring(arc[arc.length - 1], botRadius, inks.predicted);
    this.pen.setLineDash([]);
  }

  /**
   * A dot for each turn, so that their spacing shows the speed.
   * @param {Why} why
   */
  paintPath(why) {
    const {field, shot, round} = this;
    const points = pathOfFlight(shot, why, round);
    this.line(points, inks.real, {opacity: 0.6, width: 1});
    for (const point of points) field.fill(inks.real, 1, () => field.circle(point, 1.6 * this.pixel));
  }

  /**
   * @param {number} reach
   * @param {number} time
   */
  paintAim(reach, time) {
    const {field, shot} = this;
    const {color} = shot.shooter;
    const at = (/** @type {number} */ length) => along(shot, shot.direction, length);
    const isStopped = shot.fate === "hitBot" || shot.fate === "shotDown";
    const length = isStopped ? flown(shot, shot.end + 1) : reach;
    this.line([shot, at(length)], color, {width: 2});
    if (isStopped && !hitsTarget(shot)) this.line([at(length), at(Math.max(reach, length))], color, {dashes: [2, 5]});
    if (time < shot.turn || (shot.fate !== "flying" && time > shot.end)) return;
    field.fill(color, 1, () => field.circle(at(flown(shot, time)), 4 * this.pixel));
    this.ring(at(flown(shot, time)), 7 * this.pixel, color);
  }

  /**
   * The target where the bullet reached it, and the gap between the two.
   * @param {Why} why
   * @param {Point} end
   */
  paintOutcome({arrival}, end) {
    const {field, shot} = this;
    field.fill(inks.real, 0.12, () => field.circle(end, botRadius));
    this.ring(end, botRadius, inks.real);
    if (arrival && !arrival.isOnTarget) {
      const heading = along({x: 0, y: 0}, shot.direction, 1);
      const level = (end.x - shot.x) * heading.x + (end.y - shot.y) * heading.y;
      const bullet = along(shot, shot.direction, clamp(level, flown(shot, arrival.turn), flown(shot, arrival.turn + 1)));
      const towards = Math.atan2(bullet.y - end.y, bullet.x - end.x) * 180 / Math.PI;
      this.line([along(end, towards, botRadius), bullet], inks.miss, {width: 2.5});
    }
  }

  /**
   * @param {Why} why
   * @param {Point} end
   */
  paintVerdict({track, seen}, end) {
    const {shot} = this;
    // Away from the path and its tank, if there is room.
    const offset = botRadius + 14 * this.pixel;
    const way = end.y > track.poseAt(seen).y ? 1 : -1;
    const fits = this.isInView({x: end.x, y: end.y + way * offset});
    const place = {x: end.x, y: end.y + (fits ? way : -2 * way) * offset};
    this.label(briefVerdict(shot), place, hitsTarget(shot) ? inks.wouldHit : inks.miss, "bold ");
  }

  /**
   * In CSS pixels from the top left.
   * @param {Point} point
   */
  onCanvas({x, y}) {
    const place = this.pen.getTransform().transformPoint({x, y});
    return {x: place.x / devicePixelRatio, y: place.y / devicePixelRatio};
  }

  /** @param {Point} point */
  isInView(point) {
    const {x, y} = this.onCanvas(point);
    const {width, height} = this.size;
    return Math.min(x, y, width - x, height - y) > 8;
  }

  /**
   * @param {Point[]} points
   * @param {string} color
   * @param {{opacity?: number, width?: number, dashes?: number[]}} style Lengths are in pixels.
   */
  line(points, color, {opacity = 1, width = 1.5, dashes = []}) {
    this.pen.setLineDash(dashes.map(length => length * this.pixel));
    this.field.stroke(color, opacity, width * this.pixel, () => points.forEach(({x, y}) => this.pen.lineTo(x, y)));
    this.pen.setLineDash([]);
  }

  /**
   * @param {Point} centre
   * @param {number} radius
   * @param {string} color
   */
  ring(centre, radius, color) {
    this.field.stroke(color, 1, 1.5 * this.pixel, () => this.field.circle(centre, radius));
  }

  /**
   * @param {string} text
   * @param {Point} place
   * @param {string} color
   */
  label(text, place, color, weight = "") {
    const {pen} = this;
    const {width, height} = this.size;
    const wanted = this.onCanvas(place);
    this.field.onScreen(() => {
      Object.assign(pen, {
        font: `${weight}12px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle",
        strokeStyle: "#05070b", lineWidth: 4, fillStyle: color,
      });
      const half = pen.measureText(text).width / 2 + 3;
      const x = clamp(wanted.x, half, width - half);
      const y = clamp(wanted.y, 8, height - 8);
      pen.strokeText(text, x, y);
      pen.fillText(text, x, y);
      this.labels.push({x, y, half});
    });
  }
}
