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
    const {analysis} = shot;
    field.fill("#05070b", 0.6, () => pen.rect(0, 0, overview.width, overview.height));
    const end = analysis?.track.poseAt(analysis.endTurn);
    const reach = end ? distance(shot, end) + 2.5 * botRadius : distanceFlown(shot, lastTurnOf(shot, round));
    if (analysis) this.paintAngles(analysis, reach, time);
    for (const track of round.tracks.values()) {
      const takesPart = track.bot === shot.shooter || track.bot === analysis?.target;
      if (takesPart && time <= track.diesAt) field.paintTank(track.poseAt(time), track.bot);
    }
    if (analysis) this.paintExpectation(analysis);
    if (analysis) this.paintPath(analysis);
    this.paintAim(reach, time);
    if (analysis && end) this.paintOutcome(analysis, end);
    if (hasVerdict) this.paintVerdict();
    // On a phone's field these labels would cover the marks, so only the close-up has them.
    if (analysis && (!hasVerdict || this.size.width >= 480)) this.labelExpectation(analysis);
    return this.labels;
  }

  /**
   * Everywhere that the target could get to, the angles that would have hit it, and the wave.
   * @param {ShotAnalysis} analysis
   * @param {number} reach
   * @param {number} time
   */
  paintAngles(analysis, reach, time) {
    const {field, pen, shot} = this;
    /** @type {(radius: number, low: number, high: number) => void} */
    const arc = (radius, low, high) => pen.arc(shot.x, shot.y, radius,
      radians(directionAt(shot, analysis, low)), radians(directionAt(shot, analysis, high)), analysis.unit < 0);
    /** @type {(low: number, high: number) => void} */
    const sector = (low, high) => {
      pen.moveTo(shot.x, shot.y);
      arc(reach, low, high);
      pen.closePath();
    };
    field.fill(markColors.reach, 0.07, () => sector(-1, 1));
    for (const factor of [-1, 0, 1]) {
      const direction = directionAt(shot, analysis, factor);
      this.line([shot, project(shot, direction, reach)], markColors.reach, {opacity: 0.4, width: 1});
      const inside = [0.7, 0.55, 0.4, 0.25].map(part => project(shot, direction, part * reach))
        .find(point => this.isInView(point));
      // Near the muzzle the three would run together.
      if (inside && distance(shot, inside) > 60 * this.pixel) this.label(formatSigned(factor, 0), inside, markColors.reach);
    }
    const radius = distanceFlown(shot, time);
    if (radius > 0 && radius < reach) field.stroke(markColors.reach, 0.7, this.pixel, () => arc(radius, -1, 1));
    const angles = windowOf(analysis);
    if (!angles) return;
    const {low, high} = angles;
    field.fill(markColors.wouldHit, 0.26, () => sector(low, high));
    field.stroke(markColors.wouldHit, 0.7, this.pixel, () => sector(low, high));
  }

  /**
   * The note's arc, and the angle of the gun that aimed, which ends in a bar as wide as a bot.
   * @param {ShotAnalysis} analysis
   */
  paintExpectation(analysis) {
    if (!analysis.note) return;
    const {arc} = analysis.note;
    const {color, hasAimed} = forecastOf(analysis.note);
    this.line(arc, color, {dashes: [5, 5], width: hasAimed ? 2 : 1.5});
    this.pen.setLineDash([4 * this.pixel, 4 * this.pixel]);
    this.ring(arc[arc.length - 1], botRadius, color);
    this.pen.setLineDash([]);
    const place = expectedPlace(this.shot, analysis);
    if (!place) return;
    this.line([this.shot, place], markColors.predicted, {dashes: [1, 5], width: 2});
    this.line([90, -90].map(side => project(place, place.direction + side, botRadius)), markColors.predicted, {width: 3});
  }

  /** @param {ShotAnalysis} analysis */
  labelExpectation(analysis) {
    const {note} = analysis;
    if (!note) return;
    // A label goes behind its mark as the shooter sees it, and is wider than it is high.
    const behind = (/** @type {Point} */ {x, y}) => {
      const angle = Math.atan2(y - this.shot.y, x - this.shot.x);
      return {x: x + Math.cos(angle) * (botRadius + 56 * this.pixel), y: y + Math.sin(angle) * (botRadius + 12 * this.pixel)};
    };
    const place = expectedPlace(this.shot, analysis);
    if (place) this.label(`${note.gun} gun`, behind(place), markColors.predicted);
    const {name, color, hasAimed} = forecastOf(note);
    if (!hasAimed) this.label(`${name} forecast`, behind(note.arc[note.arc.length - 1]), color);
  }

  /**
   * A dot for each turn, so that their spacing shows the speed.
   * @param {ShotAnalysis} analysis
   */
  paintPath(analysis) {
    const {field} = this;
    const points = pathOfFlight(analysis);
    this.line(points, markColors.real, {opacity: 0.6, width: 1});
    for (const point of points) field.fill(markColors.real, 1, () => field.circle(point, 1.6 * this.pixel));
  }

  /**
   * @param {number} reach
   * @param {number} time
   */
  paintAim(reach, time) {
    const {field, shot} = this;
    const {color} = shot.shooter;
    const at = (/** @type {number} */ length) => project(shot, shot.direction, length);
    const atWall = shot.fate === "hitWall" ? distanceFlown(shot, shot.end) : Infinity;
    this.line([shot, at(isStopped(shot) ? distanceFlown(shot, shot.end + 1) : Math.min(reach, atWall))], color, {width: 2});
    if (time < shot.turn || (shot.fate !== "flying" && time > shot.end)) return;
    field.fill(color, 1, () => field.circle(at(distanceFlown(shot, time)), 4 * this.pixel));
    this.ring(at(distanceFlown(shot, time)), 7 * this.pixel, color);
  }

  /**
   * The target where the outcome was settled, and the gap by which the bullet passed it.
   * @param {ShotAnalysis} analysis
   * @param {Point} end
   */
  paintOutcome({arrival, ending}, end) {
    const {field, shot} = this;
    field.fill(markColors.real, 0.12, () => field.circle(end, botRadius));
    this.ring(end, botRadius, markColors.real);
    if (arrival && ending === "passed") {
      const heading = project({x: 0, y: 0}, shot.direction, 1);
      const level = (end.x - shot.x) * heading.x + (end.y - shot.y) * heading.y;
      const bullet = project(shot, shot.direction,
        clamp(level, distanceFlown(shot, arrival.turn), distanceFlown(shot, arrival.turn + 1)));
      const towards = Math.atan2(bullet.y - end.y, bullet.x - end.x) * 180 / Math.PI;
      this.line([project(end, towards, botRadius), bullet], markColors.miss, {width: 2.5});
    }
  }

  /** The outcome in a few words, beside the target or beside the place where the bullet ended. */
  paintVerdict() {
    const {shot, round} = this;
    const {analysis} = shot;
    const isAtTarget = analysis && (hitsTarget(shot) || shot.fate !== "hitBot") &&
      (hasReached(analysis) || analysis.ending === "targetDied");
    const end = isAtTarget
      ? analysis.track.poseAt(analysis.endTurn)
      : project(shot, shot.direction, distanceFlown(shot, lastTurnOf(shot, round)));
    // Away from the path and its tank, if there is room.
    const offset = botRadius + 14 * this.pixel;
    const way = end.y > (isAtTarget ? analysis.track.poseAt(analysis.seen) : shot).y ? 1 : -1;
    const fits = this.isInView({x: end.x, y: end.y + way * offset});
    const place = {x: end.x, y: end.y + (fits ? way : -2 * way) * offset};
    this.label(briefVerdict(shot), place, succeeds(shot) ? markColors.wouldHit : markColors.miss, "bold ");
  }

  /**
   * Converts a point on the field to CSS pixels from the canvas's top left.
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
      const isFree = (/** @type {number} */ at) =>
        this.labels.every(other => Math.abs(other.x - x) > other.half + half || Math.abs(other.y - at) > 12);
      const places = [0, 14, -14, 28, -28].map(offset => clamp(wanted.y + offset, 8, height - 8));
      const y = places.find(isFree) ?? places[0];
      pen.strokeText(text, x, y);
      pen.fillText(text, x, y);
      this.labels.push({x, y, half});
    });
  }
}
