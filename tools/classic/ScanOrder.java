package epicycle.classic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Learns where in a turn the server scans, and takes that turn's damage back out of the scans.
 *
 * <p>Servers up to 1.4 scan before the bullets hit. Later ones scan after that, and either before
 * or after the drain of inactivity. No message says which, so the ticks of a battle vote on it. A
 * tick votes before its own scans are corrected, so the first hit is already shown right.
 */
final class ScanOrder {
  /** A shot or a wall on the same turn can mislead a hint, but not a proof. */
  private static final int HINT = 1;
  private static final int PROOF = 100;
  private static final double ODDNESS_OF_A_GAIN = 1000;
  private static final double ROUNDING = 1e-6;

  /** Each opponent's energy before the next tick's bullets, unless it fires or hits a wall. */
  private final Map<Integer, Double> expected = new HashMap<>();
  private int votesForAfterHits;
  private int votesForAfterDrain;
  private boolean wasDraining;

  void startRound() {
    expected.clear();
    wasDraining = false;
  }

  /**
   * Takes in a tick on which inactivity cost every bot `drain`. Returns the energy that each
   * scanned bot had before the tick's bullets and drain, by its id.
   */
  Map<Integer, Double> energiesBeforeDamage(Message tick, double drain) {
    tick.events("BotHitBotEvent").forEach(crash -> expected.put(crash.victimId(), crash.energy()));
    List<Message.Event> scans = tick.events("ScannedBotEvent");
    for (Message.Event scan : scans) {
      votesForAfterHits += voteOnHitsTaken(tick, scan) + voteOnRefunds(tick, scan);
      // Once the drain is under way, scans fall by the same step in either order.
      votesForAfterDrain += drain > 0 && !wasDraining ? voteOnDrain(scan, drain) : 0;
    }
    Map<Integer, Double> energies = new HashMap<>();
    scans.forEach(scan -> energies.put(scan.scannedBotId(), undoDamage(tick, scan, drain)));
    expected.putAll(energies);
    expected.replaceAll((id, energy) -> energy + tick.energyFromHits(id) - drain);
    wasDraining = drain > 0;
    return energies;
  }

  private double undoDamage(Message tick, Message.Event scan, double drain) {
    int id = scan.scannedBotId();
    boolean isAfterDrain = votesForAfterDrain > 0 && votesForAfterHits >= 0;
    double included =
        (votesForAfterHits > 0 ? tick.energyFromHits(id) : 0) - (isAfterDrain ? drain : 0);
    double energy = scan.energy() - included;
    // Some robots take any drop for a shot, even one that is only an error of rounding.
    double unchanged = expected.getOrDefault(id, energy);
    return included != 0 && isNear(energy, unchanged) ? unchanged : energy;
  }

  /** A hit tells the victim's energy after it, with or without a refund of the same turn. */
  private static int voteOnHitsTaken(Message tick, Message.Event scan) {
    double refund = tick.refund(scan.scannedBotId());
    int vote = 0;
    for (Message.Event hit : tick.events("BulletHitBotEvent")) {
      if (hit.victimId() == scan.scannedBotId()) {
        double surplus = scan.energy() - hit.energy();
        vote += isNear(surplus, 0) || isNear(surplus, refund) ? PROOF : 0;
        vote -= isNear(surplus, hit.damage()) || isNear(surplus + refund, hit.damage()) ? PROOF : 0;
      }
    }
    return vote;
  }

  /** Votes for the order in which a bot whose bullet has hit has spent the likelier amount. */
  private int voteOnRefunds(Message tick, Message.Event scan) {
    int id = scan.scannedBotId();
    int vote = 0;
    for (Message.Event hit : tick.events("BulletHitBotEvent")) {
      if (hit.bullet().ownerId() == id && expected.containsKey(id)) {
        double spentIfBefore = expected.get(id) - scan.energy();
        double spentIfAfter = spentIfBefore + tick.energyFromHits(id);
        double power = hit.bullet().power();
        vote += HINT * Double.compare(oddness(spentIfBefore, power), oddness(spentIfAfter, power));
      }
    }
    return vote;
  }

  /** A bot mostly spends nothing or fires as it did before, and it cannot gain without a hit. */
  private static double oddness(double spent, double power) {
    double distance = Math.min(Math.abs(spent), Math.abs(spent - power));
    return spent < -ROUNDING ? ODDNESS_OF_A_GAIN + distance : distance;
  }

  private int voteOnDrain(Message.Event scan, double drain) {
    Double energy = expected.get(scan.scannedBotId());
    if (energy == null) {
      return 0;
    }
    if (isNear(scan.energy(), energy)) {
      return -PROOF;
    }
    return isNear(scan.energy(), energy - drain) ? HINT : 0;
  }

  private static boolean isNear(double one, double other) {
    return Math.abs(one - other) < ROUNDING;
  }
}
