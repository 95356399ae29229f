package epicycle.classic;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.sf.robocode.host.proxies.IHostingRobotProxy;
import net.sf.robocode.peer.BadBehavior;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.peer.ExecResults;
import net.sf.robocode.peer.IRobotPeer;
import robocode.Event;
import robocode.RobotStatus;

/**
 * Stands in for the classic battle. The robot's thread and the host's take turns: the robot calls
 * in with its commands, and is held there until the host has an answer. A robot that throws or
 * does not call in is a {@link Failure}.
 */
final class RobotPeer implements IRobotPeer {
  /** The arena waits seven seconds for a busy bot, so it sees the failure before it plays on. */
  private static final int PATIENCE_SECONDS = 6;
  /** A robot that catches every Error cannot be thrown out of its round. It is left waiting. */
  private static final int TRIES_TO_STOP = 100;
  /** The event queue catches what a handler throws, and only prints this and the trace. */
  private static final Pattern HANDLER_THREW =
      Pattern.compile("SYSTEM: \\S+ occurred on (?:robocode\\.)?(\\S+)\\s+(.*)");

  private enum Place { IN_ROUND, AFTER_ROUND, GONE }

  private final Console console;
  private final Semaphore hostsTurn = new Semaphore(0);
  private Semaphore robotsTurn;
  private Supplier<ExecResults> answer;
  private ExecCommands commands;
  private Place place = Place.GONE;
  private volatile Thread thread;
  private volatile String fault;

  RobotPeer(Console console) {
    this.console = console;
  }

  /** Makes a new instance of the robot, and returns its commands of turn 0. */
  ExecCommands start(IHostingRobotProxy robot, ExecCommands first, RobotStatus status) {
    robotsTurn = new Semaphore(0);
    robot.startRound(first, status);
    return awaitRobot();
  }

  /** Lets the robot take a turn, if it is still in its round. */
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
    noteFault("threw an exception, or made too many calls in a turn");
  }

  @Override
  public void punishBadBehavior(BadBehavior behavior) {
    noteFault("was put out of the battle: " + behavior);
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
    StringWriter trace = new StringWriter();
    error.printStackTrace(new PrintWriter(trace));
    console.print(trace.toString());
    noteFault("threw " + error + " in thread " + failed.getName());
    hostsTurn.release();
  }

  private void noteFault(String what) {
    fault = fault == null ? what : fault;
  }

  private void read(String printed) {
    if (printed.isEmpty()) {
      return;
    }
    console.print(printed);
    Matcher threw = HANDLER_THREW.matcher(printed);
    if (threw.find()) {
      noteFault("threw on " + threw.group(1) + ": " + threw.group(2));
    }
  }

  private ExecResults awaitHost(Place reached, ExecCommands given) {
    final Semaphore turn = robotsTurn;
    read(given.getOutputText());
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
      if (!hostsTurn.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        noteFault("took no turn for " + PATIENCE_SECONDS + " s" + whereabouts());
      }
    } catch (InterruptedException error) {
      throw new Failure("the host was interrupted");
    }
    if (fault != null) {
      throw new Failure(fault);
    }
    return place == Place.IN_ROUND ? commands : new ExecCommands();
  }

  private String whereabouts() {
    StackTraceElement[] stack = thread == null ? new StackTraceElement[0] : thread.getStackTrace();
    for (StackTraceElement frame : stack) {
      if (frame.getModuleName() == null) {
        return ", at " + frame;
      }
    }
    return "";
  }
}
