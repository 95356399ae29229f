package epicycle.classic;

import java.io.IOException;
import java.util.Map;

/** The talk with a server: a handshake, and then any number of battles. */
final class Session {
  private final Connection server;
  private final RobotJar robot;
  private final Console console;
  private Battle battle;
  /** The robot's thread leaves a message here if only the host's thread can deal with it. */
  private Message handedOver;
  private boolean isClosed;

  Session(Connection server, RobotJar robot, Console console) {
    this.server = server;
    this.robot = robot;
    this.console = console;
  }

  /** Plays until the server says goodbye. */
  void run(Manifest manifest, String secret) throws IOException {
    for (Message message = take(); message != null; message = take()) {
      switch (message.type()) {
        case "ServerHandshake" -> server.send(manifest.handshake(message.sessionId(), secret));
        case "GameStartedEventForBot" -> startBattle(message);
        case "GameEndedEventForBot", "GameAbortedEvent" -> endBattle(message.results());
        case Message.TICK -> observe(message);
        case Message.SKIPPED_TURN -> noteSkippedTurn(message);
        default -> { } // A tick says which round it is in, and the events of rounds can come late.
      }
      answerIfUpToDate();
    }
  }

  private Message take() {
    Message message = handedOver != null || isClosed ? handedOver : server.take();
    handedOver = null;
    isClosed = message == null;
    return message;
  }

  private void startBattle(Message start) throws IOException {
    // Server 1.1 does not tell of an abort.
    endBattle(null);
    battle = new Battle(robot, start, console);
    server.send(Map.of("type", "BotReady"));
  }

  private void endBattle(Message.Results results) {
    if (battle != null) {
      battle.end(results);
    }
    battle = null;
  }

  private void observe(Message tick) {
    if (battle == null) {
      return;
    }
    battle.observe(tick);
    if (!battle.owesAnswer()) {
      battle.endRoundIfDecided();
    }
  }

  private void noteSkippedTurn(Message skip) {
    if (battle != null) {
      battle.noteSkippedTurn(skip.turnNumber());
    }
  }

  /** An intent has no turn number, so an answer to a stale tick would put all later ones late. */
  private void answerIfUpToDate() {
    if (battle != null && battle.owesAnswer() && server.isIdle()) {
      battle.think(this::answerAndTakeTick);
      if (battle.owesAnswer() && server.isIdle()) {
        server.send(battle.intent());
      }
    }
  }

  /**
   * Sends the robot's answer and takes in the next tick, all on the robot's thread. Returns whether
   * the robot can take its next turn at once. Anything unusual is left to the host's thread.
   */
  private boolean answerAndTakeTick() {
    if (!server.isIdle()) {
      return false;
    }
    server.send(battle.intent());
    Message next = take();
    if (next == null || !battle.isOrdinaryTick(next) || !server.isIdle()) {
      handedOver = next;
      return false;
    }
    battle.observe(next);
    return true;
  }
}
