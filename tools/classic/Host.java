package epicycle.classic;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;

/** Plays the classic robot of the bot directory that it is started in. */
public final class Host {
  /** Classic Robocode replaces the streams with its own. */
  private static final PrintStream OUT = System.out;
  private static final PrintStream ERR = System.err;

  private Host() { }

  public static void main(String[] arguments) {
    Path directory = Path.of("").toAbsolutePath();
    Console console = new Console();
    String reason = null;
    try {
      play(directory, console);
    } catch (Failure failure) {
      reason = failure.getMessage();
    } catch (IOException | RuntimeException | Error error) {
      error.printStackTrace(OUT);
      reason = error.toString();
    }
    String lastWords = console.take();
    OUT.print(lastWords == null ? "" : lastWords);
    if (reason != null) {
      ERR.println(Failure.printable(directory.getFileName() + ": " + reason));
    }
    // The robot's threads may never end.
    System.exit(reason == null ? 0 : 1);
  }

  private static void play(Path directory, Console console) throws IOException {
    Manifest manifest = Manifest.read(directory);
    RobotJar robot = RobotJar.read(directory.resolve(BotDirectory.ROBOT_JAR), manifest.base());
    // This also starts the engine, for which the server's time to get ready is too short.
    if (!ClassicEngine.typeOf(robot).isValid()) {
      throw new Failure(robot.className() + " cannot be loaded from " + robot.file());
    }
    String url = System.getenv().getOrDefault("SERVER_URL", "");
    Connection server = new WebSocketConnection(url.isEmpty() ? "ws://localhost:7654" : url);
    new Session(server, robot, console).run(manifest, System.getenv("SERVER_SECRET"));
  }
}
