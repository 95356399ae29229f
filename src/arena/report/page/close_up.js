// @ts-check
// The end of the picked shot, magnified: a miss of a few units is too small to see on the field.

class CloseUp extends FieldView {
  /** @type {{round: Round, shot: Shot, analysis: ShotAnalysis} | undefined} */
  subject;

  /** @param {HTMLElement} canvas */
  constructor(canvas) {
    super(canvas);
    new ResizeObserver(() => this.repaint()).observe(canvas);
  }

  /**
   * @param {Round} round
   * @param {Shot | null} shot
   */
  show(round, shot) {
    // Only a bullet that got as far as its target has an end that is worth magnifying.
    this.subject = shot?.analysis && hasReached(shot.analysis) ? {round, shot, analysis: shot.analysis} : undefined;
    this.canvas.hidden = !this.subject;
    this.repaint();
  }

  repaint() {
    if (!this.subject) return;
    const {round, shot, analysis} = this.subject;
    const end = analysis.endTurn;
    const bullet = project(shot, shot.direction, distanceFlown(shot, end + 0.5));
    const expected = expectedPlace(shot, analysis);
    this.frame([...pathOfFlight(analysis), ...analysis.note?.arc ?? [], bullet, ...expected ? [expected] : []]);
    new ShotOverlay(this, round, shot).paint(end, false);
    this.stroke(markColors.reach, 1, 2 / (this.scale ?? 1), () => this.pen.rect(0, 0, overview.width, overview.height));
  }

  /**
   * Clears the canvas, and fits it to these points.
   * @param {Point[]} points
   */
  frame(points) {
    const {canvas, pen} = this;
    const {width, height} = canvas.getBoundingClientRect();
    const [wide, high] = /** @type {const} */ (["x", "y"]).map(axis => {
      const first = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
      const last = points.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
      return {middle: (first + last) / 2, size: last - first + 3 * botRadius};
    });
    const scale = Math.min(width / wide.size, height / high.size);
    Object.assign(this, {width, height, scale});
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    pen.translate(canvas.width / 2, canvas.height / 2);
    pen.scale(scale * devicePixelRatio, -scale * devicePixelRatio);
    pen.translate(-wide.middle, -high.middle);
    pen.lineCap = pen.lineJoin = "round";
  }
}
