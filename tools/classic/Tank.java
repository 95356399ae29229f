package epicycle.classic;

import net.sf.robocode.peer.ExecCommands;
import robocode.Rules;
import robocode.util.Utils;

/**
 * The robot's own tank as the robot sees it, and the orders that keep the real one in step.
 *
 * <p>The headings and the velocity follow the classic rules, and the real tank is steered after
 * them. The position is the real one. Classic Robocode turns and then moves, and Tank Royale moves
 * and then turns, so a step lies along the heading of a turn ago. Turning the real body ahead, by a
 * guess at the next turn, brings the path no nearer: at full rate it can never gain that turn.
 */
final class Tank {
  static final double RADIUS = 18;
  private static final double ROUNDING = 1e-9;

  private final Message.Setup setup;
  private Message.BotState real;
  private double heading;
  private double gunHeading;
  private double radarHeading;
  private double velocity;
  private boolean isSteered;
  private boolean isOvershooting;
  private boolean hasRammed;
  private boolean hasStirred;
  private boolean radarFollowedGun;

  Tank(Message.Setup setup, Message.BotState start) {
    this.setup = setup;
    real = start;
    heading = Angles.heading(start.direction());
    gunHeading = Angles.heading(start.gunDirection());
    radarHeading = Angles.heading(start.radarDirection());
  }

  /** Below this, classic Robocode counts a robot as disabled. */
  static double classicEnergy(double energy) {
    return energy < 0.01 ? 0 : energy;
  }

  /** Plays one classic turn, takes it off the commands, and fills in the intent that matches. */
  void steer(ExecCommands commands, Intent intent) {
    if (classicEnergy(real.energy()) == 0) {
      commands.setDistanceRemaining(0);
      commands.setBodyTurnRemaining(0);
    }
    turnParts(commands);
    accelerate(commands);
    intent.targetSpeed = Drive.targetSpeed(real.speed(), velocity);
    intent.turnRate = Angles.limit(
        Angles.leftTurn(real.direction(), heading), Rules.getTurnRate(velocity));
    Turret.turn(intent, Angles.leftTurn(real.gunDirection(), gunHeading),
        Angles.leftTurn(real.radarDirection(), radarHeading));
    isSteered = true;
  }

  /** Takes in a tick. Returns the bearing of the wall that was hit, or null. */
  Double observe(Message tick, ExecCommands commands) {
    Message.BotState state = tick.botState();
    Double wall = wallHit(tick);
    hasRammed = false;
    for (Message.Event crash : tick.events("BotHitBotEvent")) {
      hasRammed |= crash.rammed();
    }
    hasStirred |= !isSteered || state.x() != real.x() || state.y() != real.y();
    real = state;
    if (Math.abs(velocity - real.speed()) > ROUNDING) {
      velocity = real.speed();
    }
    commands.setDistanceRemaining(
        wall != null || hasRammed ? 0 : commands.getDistanceRemaining() - velocity);
    correctHeadings(commands);
    isSteered = false;
    return wall == null ? null : bearing(wall);
  }

  double x() {
    return real.x();
  }

  double y() {
    return real.y();
  }

  double heading() {
    return heading;
  }

  double gunHeading() {
    return gunHeading;
  }

  double radarHeading() {
    return radarHeading;
  }

  double velocity() {
    return velocity;
  }

  /** Whether any part moved on the last turn, which is when a classic radar scans by itself. */
  boolean hasStirred() {
    return hasStirred;
  }

  /** Whether gun and radar were in line all through the last turn, as fire assist demands. */
  boolean radarFollowedGun() {
    return radarFollowedGun;
  }

  double bearing(double towards) {
    return Utils.normalRelativeAngle(towards - heading);
  }

  double bearing(double x, double y) {
    return bearing(Angles.headingOf(x - x(), y - y()));
  }

  /** Each part carries those above it, whose motors may make up for it. */
  private void turnParts(ExecCommands commands) {
    double bodyRate = Math.min(commands.getMaxTurnRate(), Rules.getTurnRateRadians(velocity));
    double body = hasRammed ? 0 : step(commands.getBodyTurnRemaining(), bodyRate);
    double gunLeft =
        commands.getGunTurnRemaining() - (commands.isAdjustGunForBodyTurn() ? body : 0);
    double gun = step(gunLeft, Rules.GUN_TURN_RATE_RADIANS);
    double radarLeft = commands.getRadarTurnRemaining()
        - (commands.isAdjustRadarForBodyTurn() ? body : 0)
        - (commands.isAdjustRadarForGunTurn() ? gun : 0);
    double radar = step(radarLeft, Rules.RADAR_TURN_RATE_RADIANS);
    commands.setBodyTurnRemaining(commands.getBodyTurnRemaining() - body);
    commands.setGunTurnRemaining(gunLeft - gun);
    commands.setRadarTurnRemaining(radarLeft - radar);

    hasStirred = body != 0 || gun != 0 || radar != 0;
    radarFollowedGun = gunHeading == radarHeading && radar == 0;
    // A finished turn snaps to a compass point that it is near, so a robot can drive along a wall.
    heading = body != 0 && commands.getBodyTurnRemaining() == 0
        ? Utils.normalNearAbsoluteAngle(heading + body) : Utils.normalAbsoluteAngle(heading + body);
    gunHeading = Utils.normalAbsoluteAngle(gunHeading + body + gun);
    radarHeading = Utils.normalAbsoluteAngle(radarHeading + body + gun + radar);
  }

  private static double step(double wanted, double rate) {
    return Double.isNaN(wanted) ? 0 : Angles.limit(wanted, rate);
  }

  private void accelerate(ExecCommands commands) {
    double distance = commands.getDistanceRemaining();
    distance = Double.isNaN(distance) ? 0 : distance;
    velocity = Drive.nextVelocity(velocity, distance, commands.getMaxVelocity());
    // A robot that could not stop in time does not come back for the mark.
    if (isOvershooting && Utils.isNear(velocity, 0)) {
      distance = 0;
    }
    if (!(distance * velocity < 0)) {
      isOvershooting = Drive.brakingDistance(velocity) > Math.abs(distance);
    }
    commands.setDistanceRemaining(distance);
  }

  /** The heading towards the wall. The server is silent on a hit that follows another. */
  private Double wallHit(Message tick) {
    double along = Angles.heading(real.direction());
    double x = x() + velocity * Math.sin(along);
    double y = y() + velocity * Math.cos(along);
    double[] clearances = {setup.arenaHeight() - y, setup.arenaWidth() - x, y, x};
    int nearest = 0;
    for (int side = 1; side < clearances.length; side++) {
      nearest = clearances[side] < clearances[nearest] ? side : nearest;
    }
    boolean isStopped =
        clearances[nearest] < RADIUS && velocity != 0 && tick.botState().speed() == 0;
    return isStopped || !tick.events("BotHitWallEvent").isEmpty() ? nearest * Math.PI / 2 : null;
  }

  /** Where the real tank has not done as planned, the difference is left to turn. */
  private void correctHeadings(ExecCommands commands) {
    double body = isSteered ? 0 : shortfall(real.direction(), heading);
    double gun = shortfall(real.gunDirection(), gunHeading);
    double radar = shortfall(real.radarDirection(), radarHeading);
    heading = Utils.normalAbsoluteAngle(heading - body);
    gunHeading = Utils.normalAbsoluteAngle(gunHeading - gun);
    radarHeading = Utils.normalAbsoluteAngle(radarHeading - radar);
    commands.setBodyTurnRemaining(commands.getBodyTurnRemaining() + body);
    commands.setGunTurnRemaining(
        commands.getGunTurnRemaining() + gun - (commands.isAdjustGunForBodyTurn() ? 0 : body));
    commands.setRadarTurnRemaining(commands.getRadarTurnRemaining() + radar
        - (commands.isAdjustRadarForGunTurn() ? 0 : gun - body)
        - (commands.isAdjustRadarForBodyTurn() ? 0 : body));
  }

  private static double shortfall(double direction, double planned) {
    double degrees = Angles.leftTurn(direction, planned);
    return Math.abs(degrees) < ROUNDING ? 0 : -Math.toRadians(degrees);
  }
}
