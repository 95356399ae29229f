package epicycle.classic;

import java.io.IOException;
import java.util.Map;

/** The talk with a server: a handshake, and then any number of battles. */
final class Session {
  private final Connection server;
  private final RobotJar robot;
  private final Console console;
  private Battle battle;

  Session(Connection server, RobotJar robot, Console console) {
    this.server = server;
    this.robot = robot;
    this.console = console;
  }

  /** Plays until the server says goodbye. */
  void run(Manifest manifest, String secret) throws IOException {
    for (Message message = server.take(); message != null; message = server.take()) {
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
      server.readOn();
      return;
    }
    battle.observe(tick);
    if (!battle.owesAnswer()) {
      server.readOn();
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
      battle.think();
      if (server.isIdle()) {
        server.readOn();
        server.send(battle.intent());
      }
    }
  }
}
