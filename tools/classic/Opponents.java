package epicycle.classic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import robocode.ScannedRobotEvent;

/**
 * Shows opponents as a classic radar would.
 *
 * <p>Tank Royale drains everyone by 0.1 a turn after a spell without a hit. Classic Robocode does
 * not while anyone fires, so a robot would take each drop for a shot. It is shown them in lumps
 * that no shot could cost.
 */
final class Opponents {
  private static final double DRAIN = 0.1;
  private static final double LUMP = 3.5;
  private static final double ROUNDING = 1e-6;

  private record Sighting(int turn, double direction, double energy, double drainShown) { }

  private final BattleSetup game;
  private final Tank tank;
  private final ScanOrder scanOrder;
  private final Map<Integer, Sighting> sightings = new HashMap<>();
  /** What inactivity costs every bot on this turn, and what it has cost on the turns before. */
  private double drain;
  private double drained;

  Opponents(BattleSetup game, Tank tank, ScanOrder scanOrder) {
    this.game = game;
    this.tank = tank;
    this.scanOrder = scanOrder;
    scanOrder.startRound();
  }

  /** Starts a turn on which the robot lost this much energy to other things than bullets. */
  void startTurn(double loss, boolean hasCrashed) {
    drained += drain;
    if (!hasCrashed) {
      drain = Math.abs(loss - DRAIN) < ROUNDING ? DRAIN : 0;
    }
  }

  List<ScannedRobotEvent> scan(Message tick) {
    Map<Integer, Double> energies = scanOrder.energiesBeforeDamage(tick, drain);
    List<ScannedRobotEvent> events = new ArrayList<>();
    for (Message.Event scan : tick.events("ScannedBotEvent")) {
      events.add(show(scan, energies.get(scan.scannedBotId()), tick.turnNumber()));
    }
    return events;
  }

  private ScannedRobotEvent show(Message.Event scan, double real, int turn) {
    int id = scan.scannedBotId();
    Sighting last = sightings.get(id);
    boolean isTracked = last != null && last.turn() == turn - 1;
    boolean showsDrain = !isTracked || drained - last.drainShown() >= LUMP
        && Math.abs(real + drained - last.energy()) < ROUNDING;
    sightings.put(id, new Sighting(
        turn, scan.direction(), real + drained, showsDrain ? drained : last.drainShown()));
    // A classic heading is that of the last step, which is the direction of a turn ago.
    return new ScannedRobotEvent(game.nameOf(id), energy(id, real),
        tank.bearing(scan.x(), scan.y()), Math.hypot(scan.x() - tank.x(), scan.y() - tank.y()),
        Angles.heading(isTracked ? last.direction() : scan.direction()), scan.speed(), false);
  }

  /** An opponent's energy as the robot is to see it. */
  double energy(int id, double real) {
    Sighting last = sightings.get(id);
    double hidden = last == null ? 0 : drained - last.drainShown();
    return Tank.classicEnergy(real) == 0 ? 0 : real + hidden;
  }
}
