// The battle, as page.cpp wrote it. Lengths, angles and energy come in tenths.

const overview = JSON.parse(document.getElementById("overview").textContent);

const palette = paletteBeside(overview.layers);
const stranger = {name: "Unknown bot", color: "#98a2b3"};

/** By id. Teammates share a colour. */
const bots = new Map();
overview.sides.forEach((side, place) => {
  side.color = palette[place] ?? spareColor(place);
  side.bots.forEach((bot, seat) => bots.set(bot.id, Object.assign(bot, {side, seat, color: side.color})));
});
addTails(overview.sides);
addTails([...bots.values()]);

const botOf = id => bots.get(id) ?? stranger;

async function unpack(id) {
  const letters = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate")));
}

/** The index of the last of the sorted `values` that is at most `limit`; -1 if there is none. */
function lastAtMost(values, limit) {
  let low = 0;
  for (let high = values.length; low < high;) {
    const middle = (low + high) >> 1;
    if (values[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** One bot's round, as a column for each quantity. */
class Track {
  constructor({id, ...columns}) {
    this.bot = botOf(id);
    for (const [name, steps] of Object.entries(columns)) {
      let sum = 0;
      this[name] = Float64Array.from(steps, step => (sum += step) / (name === "turn" ? 1 : 10));
    }
    this.diesAt = this.energy.at(-1) < 0 ? this.turn.at(-1) : Infinity;
  }

  /** Between turns it is on its way from one to the next. */
  poseAt(time) {
    const row = Math.max(lastAtMost(this.turn, time), 0);
    const next = Math.min(row + 1, this.turn.length - 1);
    const part = next > row ? Math.max(time - this.turn[row], 0) / (this.turn[next] - this.turn[row]) : 0;
    const length = column => column[row] + part * (column[next] - column[row]);
    const angle = column => column[row] + part * ((column[next] - column[row] + 540) % 360 - 180);
    return {
      row, x: length(this.x), y: length(this.y),
      body: angle(this.body), gun: angle(this.gun), radar: angle(this.radar),
      sweep: this.sweep[row], energy: Math.max(this.energy[row], 0),
    };
  }
}

/** A round's entry in the overview, with its turns. */
async function loadRound(index) {
  const entry = overview.rounds[index];
  const parcel = await (await unpack(`round-${entry.number}`)).json();
  const sighting = ([turn, x, y]) => ({turn, x: x / 10, y: y / 10});
  const tracks = new Map(parcel.tracks.map(columns => [columns.id, new Track(columns)]));
  const shots = readShots(parcel.shots, tracks);
  const log = readLog(parcel.log, entry);
  return {
    ...entry, index, tracks, shots, log,
    deaths: readDeaths(parcel.deaths, log, [...shots.values()]),
    bullets: parcel.bullets.map(([owner, power, first, last, id]) =>
      ({owner: botOf(owner), power: power / 10, first: sighting(first), last: sighting(last), shot: shots.get(id)})),
    hits: parcel.hits.map(([shooter, victim, damage, at, id]) => ({
      ...sighting(at), shooter: botOf(shooter), victim: botOf(victim), damage: damage / 10,
      kills: parcel.deaths.some(death => death.cause === "bullet" && death.victim === victim && death.bullet === id),
      shot: shots.get(id),
    })),
    clashes: parcel.clashes.map(sighting),
  };
}

