package epicycle.classic;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Plays the classic robot of the bot directory that it is started in. */
public final class Host {
  private Host() { }

  /** The robot runs in the sandbox unless the one argument is `--trusted`. */
  public static void main(String[] arguments) {
    Path directory = Path.of("").toAbsolutePath();
    // The engine replaces System.out and System.err with streams of its own.
    PrintStream out = utf8(FileDescriptor.out);
    Console console =
        new Console(String.valueOf(directory.getFileName()), out, utf8(FileDescriptor.err));
    String reason = null;
    try {
      if (!List.of(arguments).contains(Sandbox.TRUSTED)) {
        SandboxManager.install();
      }
      play(directory, console);
    } catch (Failure failure) {
      reason = failure.getMessage();
    } catch (IOException | RuntimeException | Error error) {
      error.printStackTrace(out);
      reason = error.toString();
    }
    console.flush();
    if (reason != null) {
      console.error(reason);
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

  private static PrintStream utf8(FileDescriptor stream) {
    return new PrintStream(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
  }
}
