package epicycle.classic;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder that goes with all that is in it. */
record TemporaryFolder(Path path) implements AutoCloseable {
  static TemporaryFolder make() throws IOException {
    return new TemporaryFolder(Files.createTempDirectory("epicycle-classic-"));
  }

  /** One that goes when the program ends, unless that is killed outright. */
  static Path untilExit() {
    try {
      TemporaryFolder scratch = make();
      Runtime.getRuntime().addShutdownHook(new Thread(scratch::closeOrSay));
      return scratch.path;
    } catch (IOException error) {
      throw new UncheckedIOException("cannot make a temporary folder", error);
    }
  }

  /** One from which a whole directory can be renamed into `parent`. */
  static TemporaryFolder makeIn(Path parent) throws IOException {
    return new TemporaryFolder(Files.createTempDirectory(parent, ".classic-"));
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(path)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }

  private void closeOrSay() {
    try {
      close();
    } catch (IOException | UncheckedIOException error) {
      System.out.println("could not remove " + path + ": " + error);
    }
  }
}
