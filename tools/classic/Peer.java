package epicycle.classic;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import net.sf.robocode.host.proxies.IHostingRobotProxy;
import net.sf.robocode.peer.BadBehavior;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.peer.ExecResults;
import net.sf.robocode.peer.IRobotPeer;
import robocode.Event;
import robocode.RobotStatus;

/**
 * Stands in for the classic battle. The robot's thread and the host's take turns: the robot calls
 * in with its commands, and is held there until the host has an answer.
 */
final class Peer implements IRobotPeer {
  /** A robot that catches every Error cannot be thrown out of its round. It is left waiting. */
  private static final int TRIES_TO_STOP = 100;

  private enum Place { IN_ROUND, AFTER_ROUND, GONE }

  private final Console console;
  private final Duration patience;
  private final Semaphore hostsTurn = new Semaphore(0);
  private Semaphore robotsTurn;
  private Supplier<ExecResults> answer;
  private ExecCommands commands;
  private Place place = Place.GONE;
  private Thread thread;

  Peer(Console console, Duration patience) {
    this.console = console;
    this.patience = patience;
  }

  /** Makes a new instance of the robot, and returns its commands of turn 0. */
  ExecCommands start(IHostingRobotProxy robot, ExecCommands first, RobotStatus status) {
    robotsTurn = new Semaphore(0);
    robot.startRound(first, status);
    return awaitRobot();
  }

  /** Lets the robot take a turn. One that has been disabled stands still. */
  ExecCommands play(ExecResults results) {
    return place == Place.IN_ROUND ? resume(() -> results) : new ExecCommands();
  }

  /** Unwinds the robot's stack as classic Robocode does, by throwing at its next action. */
  void stop(Error ending) {
    for (int tries = 0; place == Place.IN_ROUND && tries < TRIES_TO_STOP; tries++) {
      resume(() -> {
        throw ending;
      });
    }
  }

  /** Tells a stopped robot of these events, and lets its thread end. */
  void dismiss(RobotStatus status, List<Event> events) {
    for (boolean isLast = false; place == Place.AFTER_ROUND; isLast = true) {
      ExecResults results = new ExecResults(new ExecCommands(commands, false), status,
          isLast ? List.of() : events, List.of(), List.of(), isLast, true, false);
      resume(() -> results);
    }
  }

  @Override
  public ExecResults executeImpl(ExecCommands given) {
    return awaitHost(Place.IN_ROUND, given);
  }

  @Override
  public ExecResults waitForBattleEndImpl(ExecCommands given) {
    return awaitHost(Place.AFTER_ROUND, given);
  }

  @Override
  public void setRunning(boolean isRunning) {
    thread = Thread.currentThread();
    if (!isRunning) {
      place = Place.GONE;
      hostsTurn.release();
    }
  }

  @Override
  public boolean isRunning() {
    return true;
  }

  @Override
  public void drainEnergy() {
    console.noteFault("was disabled by an exception");
  }

  @Override
  public void punishBadBehavior(BadBehavior behavior) {
    console.noteFault("was put out of the battle: " + behavior);
  }

  // The next four serve the .NET plug-in, and later releases have dropped them.

  public void setupBuffer(ByteBuffer buffer) {
    throw new UnsupportedOperationException();
  }

  public void executeImplSerial() {
    throw new UnsupportedOperationException();
  }

  public void waitForBattleEndImplSerial() {
    throw new UnsupportedOperationException();
  }

  public void setupThread() {
    throw new UnsupportedOperationException();
  }

  /** Notes an exception that nobody caught, in the robot's thread or in one that it started. */
  void noteUncaught(Thread failed, Throwable error) {
    console.noteFault("threw " + error + " in thread " + failed.getName());
    if (failed == thread) {
      setRunning(false);
    }
  }

  private ExecResults awaitHost(Place reached, ExecCommands given) {
    final Semaphore turn = robotsTurn;
    console.print(given.getOutputText());
    commands = given;
    place = reached;
    hostsTurn.release();
    turn.acquireUninterruptibly();
    return answer.get();
  }

  private ExecCommands resume(Supplier<ExecResults> with) {
    answer = with;
    robotsTurn.release();
    return awaitRobot();
  }

  private ExecCommands awaitRobot() {
    try {
      if (!hostsTurn.tryAcquire(patience.toMillis(), TimeUnit.MILLISECONDS)) {
        throw new Failure("has taken no turn for " + patience.toSeconds() + " s" + whereabouts());
      }
    } catch (InterruptedException error) {
      throw new Failure("the host was interrupted");
    }
    return place == Place.IN_ROUND ? commands : new ExecCommands();
  }

  private String whereabouts() {
    for (StackTraceElement frame : thread == null ? new StackTraceElement[0] : thread.getStackTrace()) {
      if (frame.getModuleName() == null) {
        return ", at " + frame;
      }
    }
    return "";
  }
}
