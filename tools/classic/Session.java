package epicycle.classic;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The talk with a server: a handshake, and then any number of battles. */
final class Session {
  private final Connection server;
  private final RobotJar robot;
  private final Path scratch;
  private final Console console;
  private Battle battle;
  private boolean owesAnswer;

  Session(Connection server, RobotJar robot, Path scratch, Console console) {
    this.server = server;
    this.robot = robot;
    this.scratch = scratch;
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
    battle = new Battle(robot, start, Files.createTempDirectory(scratch, "data"), console);
    server.send(Map.of("type", "BotReady"));
  }

  private void endBattle(Message.Results results) {
    if (battle != null) {
      battle.end(results);
    }
    battle = null;
    owesAnswer = false;
  }

  private void observe(Message tick) {
    owesAnswer = battle != null && battle.observe(tick);
    if (!owesAnswer) {
      server.readOn();
      if (battle != null) {
        battle.endRound();
      }
    }
  }

  private void noteSkippedTurn(Message skip) {
    if (battle != null) {
      battle.noteSkippedTurn(skip.turnNumber());
    }
  }

  /** An intent has no turn number, so an answer to a stale tick would put all later ones late. */
  private void answerIfUpToDate() {
    if (owesAnswer && server.isIdle()) {
      battle.think();
      if (server.isIdle()) {
        owesAnswer = false;
        server.readOn();
        server.send(battle.intent());
      }
    }
  }
}
