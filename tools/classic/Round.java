package epicycle.classic;

import java.util.List;
import net.sf.robocode.peer.BulletCommand;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.peer.ExecResults;
import net.sf.robocode.security.HiddenAccess;
import robocode.DeathEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.RobotStatus;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.SkippedTurnEvent;
import robocode.WinEvent;

/** One round: turns ticks into what a classic robot is told, and its commands into intents. */
final class Round {
  private static final double START_GUN_HEAT = 3;

  private final BattleSetup game;
  private final int number;
  private final Tank tank;
  private final Opponents opponents;
  private final Bullets bullets;
  private final DeathDetector deaths;
  private ExecCommands commands = new ExecCommands();
  private BulletCommand shot;
  private boolean wantsScan;
  private boolean askedForScan;
  private PendingEvents pending = new PendingEvents();
  /** Hits, and so deaths, are a turn later in classic Robocode. */
  private PendingEvents nextTurn = new PendingEvents();
  private Message.BotState state;
  private int time;
  private double energy;
  private int others;

  /** Starts at turn 0, which the server does not send. It is turn 1 but for the gun's heat. */
  Round(BattleSetup game, ScanOrder scanOrder, Message firstTick, ExecCommands earlierCommands) {
    this.game = game;
    number = firstTick.roundNumber();
    state = firstTick.botState();
    energy = state.energy();
    others = state.enemyCount();
    tank = new Tank(game.setup(), state);
    opponents = new Opponents(game, tank, scanOrder);
    bullets = new Bullets(game, tank, opponents);
    deaths = new DeathDetector(game.myId(), others);
    commands.copyColors(earlierCommands);
  }

  int number() {
    return number;
  }

  int time() {
    return time;
  }

  ExecCommands commands() {
    return commands;
  }

  boolean isDead() {
    return state.energy() < 0;
  }

  /** Whether the robot has died or won. The server wants no answer to that tick. */
  boolean isDecided() {
    return state.isDecided();
  }

  void observe(Message tick) {
    // A robot that has missed a turn would take that turn's scans for fresh ones.
    pending.events().removeIf(ScannedRobotEvent.class::isInstance);
    startTurn(tick.turnNumber());
    state = tick.botState();
    boolean hasCrashed = move(tick);
    double energyBefore = energy;
    // The robot is not to see this tick's hits before the next turn.
    energy = state.energy() - tick.energyFromHits(game.myId());
    double fired = 0;
    for (Message.Event firing : tick.events("BulletFiredEvent")) {
      fired += firing.bullet().power();
    }
    opponents.startTurn(energyBefore - fired - energy, hasCrashed);
    tellOfCrashes(tick);
    List<ScannedRobotEvent> scans = opponents.scan(tick);
    if (askedForScan || tank.hasStirred()) {
      pending.events().addAll(scans);
    }
    bullets.observe(tick, pending, nextTurn);
    if (!isDead()) {
      for (int id : deaths.observe(tick)) {
        nextTurn.events().add(new RobotDeathEvent(game.nameOf(id)));
      }
    }
  }

  void noteSkippedTurn(int turn) {
    pending.events().add(new SkippedTurnEvent(turn));
  }

  /** Adds the turn after the last tick, on which a classic robot learns how its round ended. */
  void conclude(int earlierTurns) {
    startTurn(time + 1);
    if (isDecided()) {
      pending.events().add(isDead() ? new DeathEvent() : new WinEvent());
    }
    if (!isDead() || state.enemyCount() <= 1) {
      pending.events().add(new RoundEndedEvent(number - 1, time, earlierTurns + time));
    }
  }

  RobotStatus status() {
    return HiddenAccess.createStatus(Tank.classicEnergy(energy), tank.x(), tank.y(), tank.heading(),
        tank.gunHeading(), tank.radarHeading(), tank.velocity(), commands.getBodyTurnRemaining(),
        commands.getRadarTurnRemaining(), commands.getGunTurnRemaining(),
        commands.getDistanceRemaining(), time == 0 ? START_GUN_HEAT : state.gunHeat(), others, 0,
        number - 1, game.setup().numberOfRounds(), time);
  }

  /** All that has happened since the robot was last told. */
  ExecResults report() {
    PendingEvents told = pending;
    pending = new PendingEvents();
    return new ExecResults(new ExecCommands(commands, false), status(), told.events(), List.of(),
        told.bullets(), false, false, false);
  }

  /** Takes the robot's commands. A shot or a scan waits for the next intent, however late. */
  void accept(ExecCommands given) {
    commands = new ExecCommands(given, false);
    wantsScan |= given.isScan();
    given.getBullets().forEach(bullet -> shot = bullet);
  }

  Intent intent() {
    Intent intent = new Intent();
    if (shot != null) {
      bullets.fire(shot, state.energy(), intent, pending);
    }
    tank.steer(commands, intent);
    shot = null;
    askedForScan = wantsScan;
    wantsScan = false;
    return intent;
  }

  private void startTurn(int turn) {
    time = turn;
    pending.add(nextTurn);
    nextTurn = new PendingEvents();
    energy = state.energy();
    others = state.enemyCount();
  }

  /** Returns whether the tank has hit a wall or a bot. */
  private boolean move(Message tick) {
    Double wall = tank.observe(tick, commands);
    if (wall != null) {
      pending.events().add(new HitWallEvent(wall));
    }
    return wall != null || !tick.events("BotHitBotEvent").isEmpty();
  }

  private void tellOfCrashes(Message tick) {
    for (Message.Event crash : tick.events("BotHitBotEvent")) {
      pending.events().add(new HitRobotEvent(game.nameOf(crash.victimId()),
          tank.bearing(crash.x(), crash.y()), opponents.energy(crash.victimId(), crash.energy()),
          crash.rammed()));
    }
  }
}
