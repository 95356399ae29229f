// The page's data. What comes from the recording is written by page.cpp and round_json.cpp.

interface Point { x: number; y: number }

interface Named {
  name: string;
  color: string;
  /** The end of the name that tells it from the others, and so must never be cut off. */
  tail?: string;
}

interface Bot extends Named {
  /** A bot that the recording never introduced lacks these. */
  id?: number;
  side?: Side;
  seat?: number;
}

interface Side extends Named { isTeam: boolean; bots: Bot[] }

/** A named group in a bot's drawings. */
interface Layer { bot: number; name: string; color: string }

/** One bot's round, with a row for each turn. */
interface BotTrack {
  bot: Bot;
  turn: Float64Array;
  x: Float64Array;
  y: Float64Array;
  body: Float64Array;
  speed: Float64Array;
  /** These two are 1 on the turns on which it happened, and else 0. */
  hitWall: Float64Array;
  collided: Float64Array;
  diesAt: number;
  poseAt(time: number): Point & { row: number; energy: number };
}

interface Arrival {
  turn: number;
  /** The distance from the bullet to the target's edge. */
  gap: number;
  /** The guess factors that would have hit, and whether the shot's is among them. */
  low: number;
  high: number;
  isOnTarget: boolean;
  /** Whether the target outlasted the wave. Otherwise more guess factors might have hit. */
  isWhole: boolean;
}

type Aim = [gun: string, factor: number, wouldHit: boolean];

/** What can move a shot from its gun's angle. shot_note.hpp describes each. */
type ShiftCause = "shadows" | "reach" | "jitter" | "turning";

/** How the shooter says that it aimed. The shifts are in degrees anticlockwise, and the arc begins on `turn`. */
interface Note { gun: string; turn: number; shifts: Record<ShiftCause, number>; arc: Point[] }

/** Explains why a shot hit or missed its target. */
interface RecordedAnalysis {
  target: number;
  isGuess: boolean;
  /** The last turn that the shooter had seen, and the distance then. */
  seen: number;
  range: number;
  /** Degrees anticlockwise from head-on at guess factor 1. */
  unit: number;
  factor: number;
  /** The target's speed and turn rate, from the shooter's note, or else from the turn on which it aimed. */
  speed: number;
  turnRate: number;
  aims: Aim[];
  /** The first thing that settled the outcome, and its turn. explanation.hpp describes the kinds. */
  ending: "hit" | "passed" | "stopped" | "wall" | "targetDied" | "unsettled";
  endTurn: number;
  /** How the bullet met its target, or would have if nothing had stopped it. It is absent if the target or the round ended first. */
  arrival?: Arrival;
  /** The arc is in steps of a tenth. */
  note?: Omit<Note, "arc"> & { x: number[]; y: number[] };
}

/** A shot as the page's data holds it. Its x and y are where it was fired from. */
interface RecordedShot extends Point {
  id: number;
  shooter: number;
  turn: number;
  power: number;
  direction: number;
  fate: "flying" | "hitWall" | "shotDown" | "hitBot";
  end: number;
  met: number[];
  /** Whether it destroyed an enemy's bullet. */
  hasBlocked: boolean;
  /** The bot at whose bullet the shield aimed it. */
  parries?: number;
  why?: RecordedAnalysis;
}

interface ShotAnalysis extends Omit<RecordedAnalysis, "target" | "note"> {
  target: Bot;
  track: BotTrack;
  note?: Note;
}

interface Shot extends Omit<RecordedShot, "shooter" | "met" | "why" | "parries"> {
  shooter: Bot;
  /** The bots that it hit, or the owner of the bullet that it met. */
  met: Bot[];
  parries?: Bot;
  /** The analysis is absent for a parry, and if no enemy was on the field. */
  analysis?: ShotAnalysis;
}

interface RecordedDeath {
  victim: number;
  turn: number;
  cause: "bullet" | "rammed" | "collision" | "wall" | "inactivity" | "unknown";
  other: number;
  bullet: number;
}

interface Death {
  turn: number;
  victim: Bot;
  /** The last blow. */
  cause: RecordedDeath["cause"];
  other?: Bot;
  /** What had gone wrong with the victim's program: in a word or two, and as what follows its name. */
  lapse?: { brief: string; words: string };
}

/** bot_log.hpp describes the members. The page adds the entries for departures. */
interface RecordedLogEntry {
  bot: number;
  kind: "print" | "error" | "exception" | "skip" | "cut" | "departure";
  turn: number;
  lastTurn: number;
  text: string;
  exception: string;
}

interface LogEntry extends Omit<RecordedLogEntry, "bot"> { bot: Bot }

/** When and how a bot's program left the game. The turn is 0 if it left before the round. */
interface Departure { bot: number; round: number; turn: number; text: string }

interface Hit extends Point { turn: number; shooter: Bot; victim: Bot; shot?: Shot }

interface TimedPoint extends Point { turn: number }

interface RoundEntry { number: number; first: number; last: number; survivors: number[]; hasLog: boolean; hasException: boolean }

interface Round extends RoundEntry {
  index: number;
  tracks: Map<number, BotTrack>;
  bullets: { first: TimedPoint; last: TimedPoint; shot?: Shot }[];
  /** The shots by id, in the order in which they were fired. */
  shots: Map<number, Shot>;
  hits: Hit[];
  deaths: Death[];
  log: LogEntry[];
}

/** Guess factors in hundredths: the shot's, and the two ends of those that would have hit. */
type Factors = [shooter: number, target: number, aim: number, low: number, high: number];

type Amount = "start" | "paidBack" | "fired" | "hits" | "walls" | "rams" | "inactivity" | "other" | "left";
type GunCount = "shots" | "hits" | "blocks" | "virtualShots" | "virtualHits";

/** What one round adds to the charts and tables of all rounds. */
interface Summary {
  factors: Factors[];
  ledgers: ({ bot: number } & Record<Amount, number>)[];
  guns: ({ bot: number; name: string } & Record<GunCount, number>)[];
}

/** What the address holds. The round is its number, and the bot and the shot are ids. */
interface Moment { round?: number; turn?: number; follow?: number; shot?: number }

/** What the parts of the page can ask of the player. */
interface Actions {
  jumpTo(incident: Hit | Death): void;
  follow(bot: Bot): void;
  openRound(index: number): void;
  /** Selects a shot, and goes to the turn on which it was fired unless another turn is given. */
  pick(shot: Shot | null, turn?: number): void;
  pickNext(steps: number): void;
  playFlight(): void;
  /** Closes the picked shot, and pauses on a turn. */
  pauseAt(turn: number): void;
}
