// The battlefield on a canvas. Everything but text is painted in field units, with y up.

const botRadius = 18;
const radarRange = 1200;
const trailTurns = 40;
const burstTurns = 16;
const radians = degrees => degrees * Math.PI / 180;

class FieldView {
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
    canvas.style.setProperty("--aspect", overview.width / overview.height);
  }

  /** `pictures` are the bots' drawings, each the size of the field. */
  paint(round, time, followed, pictures, shot) {
    this.begin();
    // While the last explosion dies away, nothing else moves.
    const turn = Math.min(time, round.last);
    const living = [];
    for (const track of round.tracks.values()) {
      const pose = track.poseAt(turn);
      if (time > track.diesAt) this.paintWreck(pose, track.bot);
      else living.push({track, pose, bot: track.bot});
    }
    for (const {track, pose, bot} of living) {
      if (bot === followed && !bot.isDroid) this.paintRadar(pose, bot);
      this.paintTrail(track, pose);
    }
    for (const picture of pictures) this.onScreen(() => this.pen.drawImage(picture, 0, 0, this.width, this.height));
    for (const {pose, bot} of living) this.paintTank(pose, bot);
    for (const bullet of round.bullets) this.paintBullet(bullet, turn);
    this.paintBursts(round, time);
    const labels = shot ? new ShotOverlay(this, round, shot).paint(turn) : [];
    const track = round.tracks.get(followed?.id);
    if (track) this.paintFollowed(track.poseAt(turn));
    for (const {pose, bot} of living) this.onScreen(() => labels.push(this.paintLabel(pose, bot, labels)));
  }

  begin() {
    const {canvas, pen} = this;
    ({width: this.width, height: this.height} = canvas.getBoundingClientRect());
    this.scale = this.width / overview.width;
    // Setting a size also clears the canvas and resets the pen.
    canvas.width = Math.round(this.width * devicePixelRatio);
    canvas.height = Math.round(this.height * devicePixelRatio);
    pen.setTransform(canvas.width / overview.width, 0, 0, -canvas.height / overview.height, 0, canvas.height);
    pen.lineCap = pen.lineJoin = "round";
    this.stroke("#ffffff", 0.05, 1 / this.scale, () => {
      for (let x = 100; x < overview.width; x += 100) this.line(x, 0, x, overview.height);
      for (let y = 100; y < overview.height; y += 100) this.line(0, y, overview.width, y);
    });
  }

  /** Paints in CSS pixels from the top left. */
  onScreen(paint) {
    this.pen.save();
    this.pen.setTransform(this.canvas.width / this.width, 0, 0, this.canvas.height / this.height, 0, 0);
    this.pen.globalAlpha = 1;
    paint();
    this.pen.restore();
  }

  line(x0, y0, x1, y1) {
    this.pen.moveTo(x0, y0);
    this.pen.lineTo(x1, y1);
  }

  circle({x, y}, radius) {
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
  }

  stroke(strokeStyle, globalAlpha, lineWidth, trace) {
    Object.assign(this.pen, {strokeStyle, globalAlpha, lineWidth}).beginPath();
    trace();
    this.pen.stroke();
  }

  fill(fillStyle, globalAlpha, trace) {
    Object.assign(this.pen, {fillStyle, globalAlpha}).beginPath();
    trace();
    this.pen.fill();
  }

  paintWreck({x, y}, bot) {
    this.stroke(bot.color, 0.45, 3, () => {
      this.line(x - 8, y - 8, x + 8, y + 8);
      this.line(x - 8, y + 8, x + 8, y - 8);
    });
  }

  /** Four corners round the tank, or round its wreck. */
  paintFollowed({x, y}) {
    const half = Math.max(24, 10 / this.scale);
    this.stroke(markColors.real, 1, 2 / this.scale, () => {
      for (const [dx, dy] of [[half, half], [half, -half], [-half, half], [-half, -half]]) {
        this.line(x + dx / 2, y + dy, x + dx, y + dy);
        this.pen.lineTo(x + dx, y + dy / 2);
      }
    });
  }

  paintRadar({x, y, radar, sweep}, bot) {
    this.fill(bot.color, 0.09, () => {
      this.pen.moveTo(x, y);
      this.pen.arc(x, y, radarRange, radians(radar - (sweep || 0.3)), radians(radar), sweep < 0);
    });
  }

  paintTrail(track, pose) {
    this.stroke(track.bot.color, 0.28, 2, () => {
      for (let row = Math.max(pose.row - trailTurns, 0); row <= pose.row; row++) {
        this.pen.lineTo(track.x[row], track.y[row]);
      }
    });
  }

  paintTank(pose, bot) {
    const {pen} = this;
    pen.save();
    pen.translate(pose.x, pose.y);
    pen.rotate(radians(pose.body));
    this.fill("#4a5365", 1, () => {
      pen.roundRect(-botRadius, -16, 2 * botRadius, 8, 3);
      pen.roundRect(-botRadius, 8, 2 * botRadius, 8, 3);
    });
    this.fill(bot.color, 1, () => pen.roundRect(-15, -11, 31, 22, [3, 8, 8, 3]));
    pen.rotate(radians(pose.gun - pose.body));
    this.stroke("#05070b", 1, 6, () => this.line(0, 0, 25, 0));
    this.fill("#05070b", 1, () => this.circle({x: 0, y: 0}, 8));
    this.stroke("#e4e8ef", 1, 3.5, () => this.line(0, 0, 25, 0));
    this.fill("#e4e8ef", 1, () => this.circle({x: 0, y: 0}, 6.5));
    pen.restore();
  }

  paintBullet({owner, power, first, last}, time) {
    if (time < first.turn || time > last.turn) return;
    const at = turn => {
      const part = (turn - first.turn) / (last.turn - first.turn || 1);
      return {x: first.x + part * (last.x - first.x), y: first.y + part * (last.y - first.y)};
    };
    const head = at(time);
    const tail = at(Math.max(time - 1.5, first.turn));
    const radius = Math.max(1.5 + 1.5 * Math.sqrt(clamp(power, 0, 3)), 1.5 / this.scale);
    this.stroke(owner.color, 0.3, radius, () => this.line(tail.x, tail.y, head.x, head.y));
    this.fill(owner.color, 1, () => this.circle(head, radius));
  }

  paintBursts(round, time) {
    const burst = (turn, size, color, place) => {
      const age = (time - turn) / burstTurns;
      if (age < 0 || age >= 1) return;
      const radius = size * (0.5 + 0.5 * Math.sqrt(age));
      this.fill(color, 0.22 * (1 - age), () => this.circle(place(), radius));
      this.stroke(color, 1 - age, 2, () => this.circle(place(), radius));
    };
    for (const clash of round.clashes) burst(clash.turn, 14, "#ffffff", () => clash);
    for (const hit of round.hits) {
      const victim = () => round.tracks.get(hit.victim.id)?.poseAt(hit.turn) ?? hit;
      burst(hit.turn, 50 + clamp(hit.damage, 0, 16), hit.shooter.color, victim);
    }
    for (const track of round.tracks.values()) burst(track.diesAt, 90, "#ffd9a0", () => track.poseAt(time));
  }

  /** The name and energy: above the tank, or wherever `others` and the walls leave room. */
  paintLabel(pose, bot, others) {
    const {pen} = this;
    const name = shortName(bot, 20);
    const text = `${name} · ${pose.energy.toFixed(pose.energy < 10 ? 1 : 0)}`;
    const size = this.width < 480 ? 9 : 12;
    pen.font = `${size}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    const half = pen.measureText(text).width / 2 + 3;
    const x = clamp(pose.x * this.scale, half, this.width - half);
    const centre = this.height - pose.y * this.scale;
    const gap = 26 * this.scale + 7;
    const places = [-gap, gap, -gap - size, gap + size].map(offset => centre + offset)
      .filter(y => y > size / 2 && y < this.height - size / 2);
    const covers = (y, other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < size - 1;
    const y = places.find(y => !others.some(other => covers(y, other))) ?? places[0] ?? centre;
    Object.assign(pen, {strokeStyle: "#05070b", lineWidth: 3, fillStyle: bot.color});
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
    return {x, y, half};
  }
}

