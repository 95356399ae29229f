package epicycle.classic;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Tells the user, on standard error, of all that the packager passes over. */
final class Report {
  /** The engine replaces System.err once it starts. */
  private final PrintStream err = System.err;
  private final Set<String> written = new HashSet<>();
  private boolean hasRefused;

  /** Names something that is or may be a robot, and was not made. The exit code will be 1. */
  void refuse(Path source, String reason) {
    note(source, reason);
    hasRefused = true;
  }

  /** Names something that was left out although no robot is lost by it. */
  void note(Path source, String reason) {
    String line = Failure.printable("classic: " + source + ": " + reason);
    if (written.add(line)) {
      err.println(line);
    }
  }

  boolean hasRefused() {
    return hasRefused;
  }
}
