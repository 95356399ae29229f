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

  /** Names a robot, or something unreadable, that was not made. The exit code will be 1. */
  void refuse(Path source, String reason) {
    note(source, reason);
    hasRefused = true;
  }

  /** Names something else that was left out, such as a hidden file or a library's jar. */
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
