package epicycle.classic;

import static epicycle.classic.Ticks.gameStarted;
import static epicycle.classic.Ticks.hit;
import static epicycle.classic.Ticks.message;
import static epicycle.classic.Ticks.scan;
import static epicycle.classic.Ticks.skipped;
import static epicycle.classic.Ticks.tick;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.Test;

/** What the official server does and the arena does not. The property `probes` names their jar. */
public final class SessionTest implements Connection {
  /** The messages of a burst are all there before the host has taken the first. */
  private final Deque<List<Message>> bursts = new ArrayDeque<>();
  private final Deque<Message> arrived = new ArrayDeque<>();
  private final List<Intent> intents = new ArrayList<>();
  private final StringBuilder printed = new StringBuilder();
  private final Set<Thread> senders = new HashSet<>();
  /** This runs when the host asks for a message and none is left. */
  private Runnable atEnd = () -> { };

  @Test
  public void staticsAndDataLastOneGameEvenIfItsAbortIsNotTold() throws IOException {
    each(gameStarted(""), tick(1, 1, ""), tick(2, 1, ""), gameStarted(""), tick(1, 1, ""),
        message("{type: GameEndedEventForBot, results: {rank: 2}}"));
    assertEquals(List.of("rounds 0, saved 0", "rounds 1, saved 1", "aborted", "rounds 0, saved 0",
        "ranked 2"), play("EventLogger"));
  }

  @Test
  public void eachGameStartsWithTheDataThatTheAuthorPackaged() throws IOException {
    each(gameStarted(""), tick(1, 1, ""), tick(2, 1, ""), gameStarted(""), tick(1, 1, ""));
    assertEquals(List.of("a fortune", "spent", "a fortune"), play("DataReader"));
  }

  @Test
  public void answersOnlyTheNewestTick() throws IOException {
    each(gameStarted(""), tick(1, 1, ""));
    bursts.add(List.of(tick(1, 2, "", scan(2, 600, 300, 50)), skipped(2),
        tick(1, 3, "", scan(2, 600, 300, 49))));
    assertEquals(
        List.of("rounds 0, saved 0", "3 skipped 2", "3 scanned opponent.Bot2 1.0 with 490"),
        play("EventLogger"));
    assertEquals(2, intents.size());
  }

  @Test
  public void passesOverATickThatWasOvertaken() throws IOException {
    each(gameStarted(""), tick(1, 1, ""), tick(1, 3, ""), tick(1, 2, "", scan(2, 600, 300, 50)));
    assertEquals(List.of("rounds 0, saved 0"), play("EventLogger"));
    assertEquals(2, intents.size());
  }

  @Test
  public void leavesTheLastTickOfARoundUnanswered() throws IOException {
    each(gameStarted(""), tick(1, 1, ""), tick(1, 2, "enemyCount: 0"), tick(2, 1, ""),
        tick(2, 2, "energy: -1"), tick(2, 3, "energy: -1"));
    play("EventLogger");
    assertEquals(2, intents.size());
  }

  @Test
  public void carriesOutTheOrdersOfTurnZeroOnTurnTwo() throws IOException {
    each(gameStarted(""), tick(1, 1, ""));
    play("EventLogger");
    assertEquals(1, intents.get(0).targetSpeed, 0);
    assertEquals(-45, intents.get(0).radarTurnRate, 1e-9);
  }

  @Test
  public void tellsOfAWallAlsoWhenTheServerIsSilent() throws IOException {
    each(gameStarted(""), tick(1, 1, "x: 782"), tick(1, 2, "x: 782", "{type: BotHitWallEvent}"),
        tick(1, 3, "x: 782"));
    assertEquals(List.of("rounds 0, saved 0", "2 hit a wall at 0", "3 hit a wall at 0"),
        play("EventLogger"));
  }

  @Test
  public void showsNoDrainThatCouldPassForAShotIfScansComeBeforeIt() throws IOException {
    assertEquals(List.of("800", "780", "745"), energiesShownInADrain(0));
  }

  @Test
  public void showsNoDrainThatCouldPassForAShotIfScansComeAfterIt() throws IOException {
    assertEquals(List.of("800", "780", "745"), energiesShownInADrain(0.1));
  }

  @Test
  public void remembersTheOrderOfScansAndHitsInTheNextRound() throws IOException {
    each(gameStarted(""), tick(1, 1, ""),
        tick(1, 2, "energy: 103", scan(2, 600, 300, 96), hit(1, 2, 1, 96)),
        tick(2, 1, "energy: 96", scan(2, 600, 300, 102), hit(2, 1, 1, 96)));
    assertEquals(List.of("2 scanned opponent.Bot2 1.0 with 1000",
        "1 scanned opponent.Bot2 1.0 with 990"),
        play("EventLogger").stream().filter(line -> line.contains("scanned")).toList());
  }

  @Test
  public void startsTheNextRoundOfARobotThatWillNotStop() throws IOException {
    each(gameStarted(""), tick(1, 1, ""), tick(1, 2, "energy: -1"), tick(2, 1, ""));
    assertEquals(List.of("round 0", "round 1"), play("Stubborn"));
    assertEquals(1, intents.get(1).targetSpeed, 0);
  }

  @Test
  public void refusesToPlayInATeam() {
    each(gameStarted("2"));
    assertEquals("cannot play in a team",
        assertThrows(Failure.class, () -> play("EventLogger")).getMessage());
  }

  @Test
  public void ordinaryTurnsNeedNoOtherThreadThanTheRobots() throws IOException {
    each(gameStarted(""), tick(1, 1, ""), tick(1, 2, ""), tick(1, 3, ""));
    play("EventLogger");
    assertEquals(3, intents.size());
    assertEquals(1, senders.size());
    assertFalse(senders.contains(Thread.currentThread()));
  }

  @Test
  public void aConnectionThatBreaksOnTheRobotsThreadIsNotBlamedOnTheRobot() {
    each(gameStarted(""), tick(1, 1, ""), tick(1, 2, ""));
    atEnd = () -> {
      throw new Failure("broken");
    };
    assertEquals("broken", assertThrows(Failure.class, () -> play("Stubborn")).getMessage());
  }

  @Test
  public void aPausedServerDoesNotUseUpTheRobotsSixSeconds() throws IOException {
    each(gameStarted(""), tick(1, 1, ""));
    atEnd = () -> new CompletableFuture<>().completeOnTimeout(0, 6500, MILLISECONDS).join();
    assertEquals(List.of("rounds 0, saved 0"), play("EventLogger"));
  }

  @Override
  public Message take() {
    if (arrived.isEmpty() && bursts.isEmpty()) {
      atEnd.run();
    }
    if (arrived.isEmpty() && !bursts.isEmpty()) {
      arrived.addAll(bursts.remove());
    }
    return arrived.poll();
  }

  @Override
  public boolean isIdle() {
    return arrived.isEmpty();
  }

  @Override
  public void send(Object message) {
    if (message instanceof Intent intent) {
      intents.add(intent);
      senders.add(Thread.currentThread());
      printed.append(intent.stdOut == null ? "" : intent.stdOut);
    }
  }

  /** The drain starts on turn 3, and the enemy fires 2 on turn 10. Energies are in tenths. */
  private List<String> energiesShownInADrain(double drainInScan) throws IOException {
    each(gameStarted(""), tick(1, 1, ""), tick(1, 2, "", scan(2, 600, 300, 80)));
    for (int turn = 3; turn < 50; turn++) {
      double theirs = 80 - 0.1 * (turn - 3) - drainInScan - (turn >= 10 ? 2 : 0);
      each(tick(1, turn, "energy: " + (100 - 0.1 * (turn - 2)), scan(2, 600, 300, theirs)));
    }
    return play("EventLogger").stream().skip(1).map(line -> line.replaceAll(".* ", "")).distinct()
        .toList();
  }

  private void each(Message... messages) {
    for (Message message : messages) {
      bursts.add(List.of(message));
    }
  }

  /** Returns what the robot printed. */
  private List<String> play(String name) throws IOException {
    RobotJar robot = RobotJar.read(Path.of(System.getProperty("probes")), "probe." + name);
    Console console = new Console(name, System.out, System.err);
    new Session(this, robot, console).run(Manifest.of(robot, name), null);
    String rest = console.take();
    return printed.append(rest == null ? "" : rest).toString().lines()
        .filter(line -> !line.startsWith("SYSTEM")).toList();
  }
}
