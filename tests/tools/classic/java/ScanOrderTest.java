package epicycle.classic;

import static epicycle.classic.Ticks.gameStarted;
import static epicycle.classic.Ticks.hit;
import static epicycle.classic.Ticks.scan;
import static epicycle.classic.Ticks.tick;
import static org.junit.Assert.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.Before;
import org.junit.BeforeClass;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import robocode.Rules;
import robocode.ScannedRobotEvent;

/** A robot must see the same energies of bot 2, which starts with 50, wherever the server scans. */
@RunWith(Parameterized.class)
public final class ScanOrderTest {
  private static final double ROUNDING = 1e-9;

  /** Where in a turn the server scans. */
  public enum Order { BEFORE_HITS, BEFORE_DRAIN, AFTER_DRAIN }

  private final Order order;
  private final List<String> events = new ArrayList<>();
  private final Round round = new Round(
      new BattleSetup(gameStarted("").gameSetup(), 1, "probe.Me"), new ScanOrder(),
      tick(1, 1, ""), null);
  private double ours = 100;
  private double theirs = 50;
  private double theirsBeforeHits = theirs;

  public ScanOrderTest(Order order) {
    this.order = order;
  }

  @Parameterized.Parameters(name = "{0}")
  public static Order[] orders() {
    return Order.values();
  }

  /** A robot's status can be made only once classic Robocode has started. */
  @BeforeClass
  public static void startTheEngine() throws ClassNotFoundException {
    Class.forName(ClassicEngine.class.getName());
  }

  @Before
  public void seeTheEnemy() {
    assertShown(50);
  }

  @Test
  public void showsOurFirstHitATurnLater() {
    weHit(1);
    assertShown(50);
    assertShown(46);
  }

  @Test
  public void showsTheirFirstHitATurnLater() {
    theyHit(2);
    assertShown(50);
    assertShown(56);
  }

  @Test
  public void showsAShotOnTheTurnOfOurFirstHit() {
    theySpend(3);
    weHit(0.5);
    assertShown(47);
    assertShown(45);
  }

  @Test
  public void showsAShotOnTheTurnOfTheirFirstHit() {
    theySpend(1.9);
    theyHit(2);
    assertShown(48.1);
    assertShown(54.1);
  }

  @Test
  public void showsARamOnTheTurnOfTheirFirstHit() {
    theySpend(0.6);
    ours -= 0.6;
    events.add("{type: BotHitBotEvent, victimId: 2, energy: " + theirs + "}");
    theyHit(0.1);
    assertShown(49.4);
    assertShown(49.7);
  }

  @Test
  public void untanglesOurHitAndThenTheirsOnOneTurn() {
    theySpend(3);
    weHit(1);
    theyHit(1);
    assertShown(47);
    assertShown(46);
  }

  @Test
  public void untanglesTheirHitAndThenTwoOfOursOnOneTurn() {
    theyHit(3);
    weHit(1);
    weHit(0.5);
    assertShown(50);
    assertShown(53);
  }

  @Test
  public void keepsToAProofWhenAShotCancelsARefund() {
    weHit(1);
    assertShown(50);
    theySpend(3);
    theyHit(1);
    assertShown(43);
    assertShown(46);
  }

  @Test
  public void countsAHitOnATurnWithoutAScan() {
    weHit(3);
    round.observe(endTurn());
    theyHit(1);
    assertShown(34);
    assertShown(37);
  }

  @Test
  public void showsNoErrorOfRounding() {
    theySpend(49.9);
    double before = shown(0);
    theyHit(3);
    assertEquals(before, shown(0), 0);
  }

  @Test
  public void hidesADrainFromItsStartToTheFirstHit() {
    for (int turn = 0; turn < 3; turn++) {
      assertEquals(50, shown(0.1), ROUNDING);
    }
    theyHit(0.1);
    assertShown(50);
    assertShown(50.3);
  }

  @Test
  public void showsTheWeakestShotAtTheStartOfASecondDrain() {
    assertEquals(50, shown(0.1), ROUNDING);
    weHit(1);
    assertShown(50);
    theySpend(0.1);
    assertEquals(45.9, shown(0.1), ROUNDING);
  }

  private void theySpend(double energy) {
    theirs -= energy;
    theirsBeforeHits = theirs;
  }

  private void weHit(double power) {
    theirs -= Rules.getBulletDamage(power);
    ours += Rules.getBulletHitBonus(power);
    events.add(hit(1, 2, power, theirs));
  }

  private void theyHit(double power) {
    ours -= Rules.getBulletDamage(power);
    theirs += Rules.getBulletHitBonus(power);
    events.add(hit(2, 1, power, ours));
  }

  private void assertShown(double energy) {
    assertEquals(energy, shown(0), ROUNDING);
  }

  /** Ends a turn with a scan and this drain, and returns the energy that the robot is shown. */
  private double shown(double drain) {
    double scanned = switch (order) {
      case BEFORE_HITS -> theirsBeforeHits;
      case BEFORE_DRAIN -> theirs;
      case AFTER_DRAIN -> theirs - drain;
    };
    events.add(scan(2, 600, 300, scanned));
    ours -= drain;
    theirs -= drain;
    round.observe(endTurn());
    return round.report().getEvents().stream().filter(ScannedRobotEvent.class::isInstance)
        .map(ScannedRobotEvent.class::cast).findFirst().orElseThrow().getEnergy();
  }

  private Message endTurn() {
    Message tick = tick(1, round.time() + 1, "energy: " + ours, events.toArray(String[]::new));
    events.clear();
    theirsBeforeHits = theirs;
    return tick;
  }
}
