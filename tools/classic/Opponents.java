package epicycle.classic;

import java.util.HashMap;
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

  private final Game game;
  private final Tank tank;
  private final Map<Integer, Sighting> sightings = new HashMap<>();
  private boolean isDraining;
  private double drained;

  Opponents(Game game, Tank tank) {
    this.game = game;
    this.tank = tank;
  }

  ScannedRobotEvent scan(Message.Event scan, int turn) {
    int id = scan.scannedBotId();
    Sighting last = sightings.get(id);
    boolean isTracked = last != null && last.turn() == turn - 1;
    boolean showsDrain = !isTracked || drained - last.drainShown() >= LUMP
        && Math.abs(scan.energy() + drained - last.energy()) < ROUNDING;
    sightings.put(id, new Sighting(
        turn, scan.direction(), scan.energy() + drained, showsDrain ? drained : last.drainShown()));
    // A classic heading is that of the last step, which is the direction of a turn ago.
    return new ScannedRobotEvent(game.nameOf(id), energy(id, scan.energy()),
        tank.bearing(scan.x(), scan.y()), Math.hypot(scan.x() - tank.x(), scan.y() - tank.y()),
        Angles.heading(isTracked ? last.direction() : scan.direction()), scan.speed(), false);
  }

  /** An opponent's energy as the robot is to see it. */
  double energy(int id, double real) {
    Sighting last = sightings.get(id);
    double hidden = last == null ? 0 : drained - last.drainShown();
    return Tank.classicEnergy(real) == 0 ? 0 : real + hidden;
  }

  /** Ends a turn on which the robot lost this much energy to other things than bullets. */
  void endTurn(double loss, boolean hasCrashed) {
    if (!hasCrashed) {
      isDraining = Math.abs(loss - DRAIN) < ROUNDING;
    }
    drained += isDraining ? DRAIN : 0;
  }
}
