package epicycle.classic;

import static epicycle.classic.Ticks.scan;
import static epicycle.classic.Ticks.tick;
import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Before;
import org.junit.Test;

/** Bot 2 has been seen to the east, and bot 3 to the west. The radar points east. */
public final class DeathDetectorTest {
  private static final String FATAL_HIT = "{type: BulletHitBotEvent, victimId: 3, energy: -2}";

  private final DeathDetector deaths = new DeathDetector(1, 2);

  @Before
  public void seeBoth() {
    assertEquals(List.of(), turn(2, 0, scan(2, 700, 300, 9), scan(3, 100, 300, 9)));
  }

  @Test
  public void believesTheServer() {
    assertEquals(List.of(3), turn(1, 0, "{type: BotDeathEvent, victimId: 3}", FATAL_HIT));
    assertEquals(List.of(), turn(1, 20));
    assertEquals(List.of(), turn(1, -40));
  }

  @Test
  public void takesAHitForFatalOnlyIfAnEnemyIsMissing() {
    assertEquals(List.of(), turn(2, 0, FATAL_HIT));
    assertEquals(List.of(3), turn(1, 0, FATAL_HIT));
  }

  @Test
  public void missesTheEnemyWhosePlaceHasBeenSwept() {
    assertEquals(List.of(), turn(1, 20));
    assertEquals(List.of(2), turn(1, -40));
  }

  @Test
  public void buriesNobodyWhileAllAreCounted() {
    for (int sweep = 0; sweep < 20; sweep++) {
      assertEquals(List.of(), turn(2, 45));
    }
  }

  @Test
  public void buriesAllWhenNoneIsLeft() {
    assertEquals(List.of(2, 3), turn(0, 0));
  }

  private List<Integer> turn(int enemies, double sweep, String... events) {
    return deaths.observe(tick(1, 1, "enemyCount: " + enemies + ", radarSweep: " + sweep, events));
  }
}
