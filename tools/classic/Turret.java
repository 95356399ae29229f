package epicycle.classic;

import robocode.Rules;

/**
 * Turns the gun and the radar by given angles. Each part can outrun its own motor by riding on the
 * one below, and the intent's three flags say which ride. Angles are degrees to the left.
 */
record Turret(boolean freeGun, boolean radarFreeOfGun, boolean radarFreeOfBody) {
  /** With the first, a radar that is in line with the gun stays so, as fire assist needs. */
  private static final Turret[] COUPLINGS = {
    new Turret(true, false, false), new Turret(true, true, true), new Turret(true, true, false),
    new Turret(false, false, false), new Turret(false, true, true), new Turret(false, true, false),
  };
  private static final double ROUNDING = 1e-9;
  /** A gun that falls short misses, while a radar has a margin. */
  private static final double WEIGHT_OF_GUN = 100;

  /** Completes an intent whose turn rate is set, and within the body's limit. */
  static void turn(Intent intent, double gunTurn, double radarTurn) {
    Turret best = COUPLINGS[0];
    double least = Double.POSITIVE_INFINITY;
    for (Turret coupling : COUPLINGS) {
      double shortfall = coupling.apply(intent, gunTurn, radarTurn);
      if (shortfall < least - ROUNDING) {
        least = shortfall;
        best = coupling;
      }
    }
    best.apply(intent, gunTurn, radarTurn);
  }

  /** Returns how far the parts fall short. */
  private double apply(Intent intent, double gunTurn, double radarTurn) {
    intent.adjustGunForBodyTurn = freeGun;
    intent.adjustRadarForGunTurn = radarFreeOfGun;
    intent.adjustRadarForBodyTurn = radarFreeOfBody;

    double underGun = freeGun ? 0 : intent.turnRate;
    intent.gunTurnRate = Angles.limit(gunTurn - underGun, Rules.GUN_TURN_RATE);
    double gun = underGun + intent.gunTurnRate;
    double underRadar =
        (radarFreeOfGun ? intent.turnRate : gun) - (radarFreeOfBody ? intent.turnRate : 0);
    intent.radarTurnRate = Angles.limit(radarTurn - underRadar, Rules.RADAR_TURN_RATE);
    return WEIGHT_OF_GUN * Math.abs(gunTurn - gun)
        + Math.abs(radarTurn - underRadar - intent.radarTurnRate);
  }
}
