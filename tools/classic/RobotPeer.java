package epicycle.classic;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.security.AccessController;
import java.security.PrivilegedAction;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import net.sf.robocode.host.IHostedThread;
import net.sf.robocode.host.proxies.IHostingRobotProxy;
import net.sf.robocode.peer.BadBehavior;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.peer.ExecResults;
import net.sf.robocode.peer.IRobotPeer;
import robocode.Event;
import robocode.RobotStatus;

/**
 * Stands in for the classic battle. The robot's thread and the host's take turns: the robot calls
 * in with its commands, and is held there until the host has an answer. A robot that throws out
 * of `run`, breaks the sandbox's rules or does not call in is a {@link Failure}.
 *
 * <p>Waking another thread takes longer than a light robot's turn. So on ordinary turns the robot's
 * thread fetches its own answer through a {@link Relay}, and the host's thread only keeps watch.
 */
final class RobotPeer implements IRobotPeer {
  /** The arena waits seven seconds for a busy bot, so it sees the failure before it plays on. */
  private static final int PATIENCE_SECONDS = 6;
  /** A robot that catches every Error cannot be thrown out of its round. It is left waiting. */
  private static final int TRIES_TO_STOP = 100;
  /** How long the threads that a robot has started get to end, once its round is over. */
  private static final long MILLISECONDS_TO_END = 200;
  private static final String DISABLED = "threw an exception, or made too many calls in a turn";

  private enum Place { IN_ROUND, AFTER_ROUND, GONE }

  /** Takes a turn's commands. Returns the next turn's results, or null to wake the host. */
  interface Relay {
    ExecResults next(ExecCommands commands);
  }

  private final Console console;
  private final ExceptionReporter exceptions;
  private final Semaphore hostsTurn = new Semaphore(0);
  private IHostedThread hosted;
  private Semaphore robotsTurn;
  private Supplier<ExecResults> answer;
  private ExecCommands commands;
  private Place place = Place.GONE;
  /** This is null unless the host is in `playOn` and the relay has not yet returned null. */
  private Relay relay;
  private volatile Throwable relayError;
  /** While the relay runs, the robot is waiting for the server, and its time does not count. */
  private volatile boolean isInRelay;
  private volatile long turnStartNanos;
  private volatile Thread thread;
  private volatile ThreadGroup group;
  private volatile String fault;

  RobotPeer(Console console) {
    this.console = console;
    exceptions = new ExceptionReporter(console);
  }

  /** Makes a new instance of the robot, and returns its commands of turn 0. */
  ExecCommands start(IHostingRobotProxy robot, ExecCommands first, RobotStatus status) {
    hosted = (IHostedThread) robot;
    robotsTurn = new Semaphore(0);
    turnStartNanos = System.nanoTime();
    robot.startRound(first, status);
    return awaitRobot();
  }

  /** Lets the robot take a turn, if it is still in its round. */
  ExecCommands play(ExecResults results) {
    return place == Place.IN_ROUND ? resume(() -> results) : new ExecCommands();
  }

  /** Lets the robot take turns until `through`, which gets each turn's commands, returns null. */
  void playOn(ExecResults results, Relay through) {
    relay = through;
    play(results);
    // If the robot's `run` has ended, the host's thread answers the round's remaining ticks.
    while (relay != null) {
      relay = through.next(new ExecCommands()) == null ? null : through;
    }
  }

  /** Unwinds the robot's stack as classic Robocode does, by throwing at its next action. */
  void stop(Error ending) {
    for (int tries = 0; place == Place.IN_ROUND && tries < TRIES_TO_STOP; tries++) {
      resume(() -> {
        throw ending;
      });
    }
  }

  /** Tells a stopped robot of these events, and lets its threads end. */
  void dismiss(RobotStatus status, List<Event> events) {
    for (boolean isLast = false; place == Place.AFTER_ROUND; isLast = true) {
      ExecResults results = new ExecResults(new ExecCommands(commands, false), status,
          isLast ? List.of() : events, List.of(), List.of(), isLast, true, false);
      resume(() -> results);
    }
    endOtherThreads();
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
    group = thread.getThreadGroup();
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
    noteFault(DISABLED);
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

  /** Notes an exception that nobody caught. A robot survives one in a thread that it started. */
  void noteUncaught(Thread failed, Throwable error) {
    StringWriter trace = new StringWriter();
    error.printStackTrace(new PrintWriter(trace));
    console.print(trace.toString());
    // A robot that already has a fault, as after a refusal by the sandbox, does not play on.
    if (fault == null && failed != thread && Sandbox.isRobotGroup(failed.getThreadGroup())) {
      exceptions.report("in thread " + failed.getName(), trace.toString().lines().toList());
    } else {
      noteFault("threw " + error + " in thread " + failed.getName());
      hostsTurn.release();
    }
  }

  /** Notes what the sandbox has refused. It counts even if the robot catches the exception. */
  void noteViolation(String permission) {
    noteFault("was stopped by the sandbox, which forbids " + permission
        + "; if you trust the robot, make it again with scripts/classic " + Sandbox.TRUSTED);
  }

  private void noteFault(String what) {
    fault = fault == null ? what : fault;
  }

  private void read(String printed) {
    if (printed.isEmpty()) {
      return;
    }
    console.print(printed);
    exceptions.readHandlerExceptions(printed);
    if (DISABLED.equals(fault) && !printed.contains("SYSTEM: Robot disabled")) {
      String trace = ExceptionReporter.lastTrace(printed);
      fault = trace == null ? fault : "threw " + trace;
    }
  }

  /**
   * Interrupts the threads that the robot started, as classic Robocode does. A robot that starts
   * one in each round would otherwise soon have more than the sandbox allows.
   */
  private void endOtherThreads() {
    if (group == null) {
      return;
    }
    group.interrupt();
    Thread[] threads = new Thread[group.activeCount()];
    int count = group.enumerate(threads);
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(MILLISECONDS_TO_END);
    try {
      for (int index = 0; index < count; index++) {
        TimeUnit.NANOSECONDS.timedJoin(threads[index], deadline - System.nanoTime());
      }
    } catch (InterruptedException error) {
      throw new Failure("the host was interrupted");
    }
  }

  private ExecResults awaitHost(Place reached, ExecCommands given) {
    final Semaphore turn = robotsTurn;
    read(given.getOutputText());
    commands = given;
    place = reached;
    ExecResults results = reached == Place.IN_ROUND ? callRelay(given) : null;
    if (results != null) {
      return results;
    }
    hostsTurn.release();
    turn.acquireUninterruptibly();
    return answer.get();
  }

  /**
   * Returns what the relay returns, or null if the host must take over. The relay runs with the
   * host's rights although the robot is on the stack, and it calls none of the robot's code.
   */
  @SuppressWarnings("removal")
  private ExecResults callRelay(ExecCommands given) {
    final Relay through = relay;
    if (through == null || fault != null) {
      return null;
    }
    ExecResults results = null;
    isInRelay = true;
    try {
      results = AccessController.doPrivileged(
          (PrivilegedAction<ExecResults>) () -> through.next(given));
    } catch (RuntimeException | Error error) {
      // The robot must not get the chance to catch the host's errors.
      relayError = error;
    }
    relay = results == null ? null : through;
    turnStartNanos = System.nanoTime();
    isInRelay = false;
    return results;
  }

  private ExecCommands resume(Supplier<ExecResults> with) {
    answer = with;
    turnStartNanos = System.nanoTime();
    robotsTurn.release();
    return awaitRobot();
  }

  private ExecCommands awaitRobot() {
    try {
      while (!hostsTurn.tryAcquire(nanosLeft(), TimeUnit.NANOSECONDS)) {
        if (nanosLeft() <= 0) {
          noteFault("took no turn for " + PATIENCE_SECONDS + " s" + whereabouts());
          break;
        }
      }
    } catch (InterruptedException error) {
      throw new Failure("the host was interrupted");
    }
    if (relayError != null) {
      throw relayError instanceof Failure failure ? failure : new IllegalStateException(relayError);
    }
    if (fault != null) {
      // A robot that hangs has not handed over what it printed on this turn.
      console.print(hosted.getOut().readAndReset());
      throw new Failure(fault);
    }
    return place == Place.IN_ROUND ? commands : new ExecCommands();
  }

  /** Returns how much longer the robot may take over its current turn. */
  private long nanosLeft() {
    long taken = isInRelay ? 0 : System.nanoTime() - turnStartNanos;
    return TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS) - taken;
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
