package epicycle.classic;

import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import net.sf.robocode.host.proxies.IHostingRobotProxy;
import net.sf.robocode.peer.ExecCommands;
import robocode.BattleEndedEvent;
import robocode.BattleResults;
import robocode.Event;
import robocode.exception.AbortedException;
import robocode.exception.DeathException;
import robocode.exception.WinException;

/** One game of a robot, whose statics and data folder last that long. */
final class Battle {
  private final BattleSetup game;
  private final Console console;
  private final RobotPeer peer;
  private final IHostingRobotProxy robot;
  private final ScanOrder scanOrder = new ScanOrder();
  private Round round;
  private boolean isPlaying;
  private boolean owesAnswer;
  private boolean hasCommands;
  private int earlierTurns;

  Battle(RobotJar jar, Message start, Console console) throws IOException {
    if (start.teammateIds() != null && !start.teammateIds().isEmpty()) {
      throw new Failure("cannot play in a team");
    }
    game = new BattleSetup(start.gameSetup(), start.myId(), jar.name());
    this.console = console;
    peer = new RobotPeer(console);
    Thread.setDefaultUncaughtExceptionHandler(peer::noteUncaught);
    robot = ClassicEngine.load(jar, game.setup(), peer);
  }

  /** Takes in a tick, unless a later one has overtaken it. */
  void observe(Message tick) {
    if (round == null || tick.roundNumber() > round.number()) {
      startRound(tick);
    }
    if (isPlaying && tick.roundNumber() == round.number() && tick.turnNumber() > round.time()) {
      round.observe(tick);
      owesAnswer = !round.isDecided();
    }
  }

  boolean owesAnswer() {
    return owesAnswer;
  }

  void noteSkippedTurn(int turn) {
    if (isPlaying) {
      round.noteSkippedTurn(turn);
    }
  }

  /** Returns whether a message is a new tick of the current round, which does not decide it. */
  boolean isOrdinaryTick(Message message) {
    return Message.TICK.equals(message.type()) && message.roundNumber() == round.number()
        && message.turnNumber() > round.time() && !message.botState().isDecided();
  }

  /**
   * Has the robot take its turn, unless its last commands are still to be sent. After each turn the
   * robot's thread calls `advance`, and takes another turn if that returns true.
   */
  void think(BooleanSupplier advance) {
    if (hasCommands) {
      return;
    }
    peer.playOn(round.report(), commands -> {
      round.accept(commands);
      hasCommands = true;
      return advance.getAsBoolean() ? round.report() : null;
    });
  }

  Intent intent() {
    owesAnswer = false;
    hasCommands = false;
    Intent intent = round.intent();
    ExecCommands commands = round.commands();
    intent.bodyColor = hex(commands.getBodyColor());
    intent.turretColor = hex(commands.getGunColor());
    intent.radarColor = hex(commands.getRadarColor());
    intent.bulletColor = hex(commands.getBulletColor());
    intent.scanColor = hex(commands.getScanColor());
    intent.stdOut = console.take();
    return intent;
  }

  void endRoundIfDecided() {
    if (round.isDecided()) {
      endRound();
    }
  }

  /** Plays out the robot's round, if it is still in one. */
  private void endRound() {
    if (!isPlaying) {
      return;
    }
    isPlaying = false;
    if (round.isDecided()) {
      round.accept(peer.play(round.report()));
    }
    round.conclude(earlierTurns);
    earlierTurns += round.time();
    round.accept(peer.play(round.report()));
    if (round.isDecided()) {
      peer.stop(round.isDead() ? new DeathException() : new WinException());
    } else {
      peer.stop(new AbortedException());
    }
    console.flush();
  }

  /** Ends the battle with these results, or with none if it was aborted. */
  void end(Message.Results results) {
    Message.Results score =
        results != null ? results : new Message.Results(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    dismiss(List.of(new BattleEndedEvent(results == null, new BattleResults(game.myName(),
        score.rank(), score.totalScore(), score.survival(), score.lastSurvivorBonus(),
        score.bulletDamage(), score.bulletKillBonus(), score.ramDamage(), score.ramKillBonus(),
        score.firstPlaces(), score.secondPlaces(), score.thirdPlaces()))));
  }

  private void startRound(Message tick) {
    dismiss(List.of());
    round = new Round(game, scanOrder, tick, round == null ? null : round.commands());
    isPlaying = true;
    hasCommands = false;
    round.accept(peer.start(robot, new ExecCommands(round.commands(), false), round.status()));
  }

  private void dismiss(List<Event> events) {
    if (round != null) {
      endRound();
      peer.dismiss(round.status(), events);
      console.flush();
    }
  }

  private static String hex(int color) {
    return "#" + Integer.toHexString(color | 0xff000000).substring(2);
  }
}
