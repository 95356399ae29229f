package epicycle.classic;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Makes a bot directory of each robot. Its arguments are the folder, and then the sources. */
public final class Packager {
  private final Path parent;
  /** What runs here is what the bots need. */
  private final List<Path> libraries = Arrays.stream(
      System.getProperty("java.class.path").split(File.pathSeparator)).map(Path::of).toList();
  private boolean hasRefused;

  private Packager(Path parent) {
    this.parent = parent;
  }

  public static void main(String[] arguments) {
    Packager packager = new Packager(Path.of(arguments[0]));
    Arrays.stream(arguments).skip(1).map(Path::of).forEach(packager::convert);
    System.exit(packager.hasRefused ? 1 : 0);
  }

  private void convert(Path source) {
    try (Scratch scratch = Scratch.make()) {
      if (!Files.exists(source)) {
        throw new Failure("there is no such file or folder");
      }
      boolean isFolder = Files.isDirectory(source);
      Robots robots =
          Robots.in(isFolder ? ClassFolder.pack(source, scratch.path().resolve("robot.jar")) : source);
      robots.refusals().forEach(reason -> refuse(source, reason));
      for (RobotJar robot : isFolder ? robots.supported() : robots.declared()) {
        try {
          Path directory = BotDirectory.write(robot, libraries, parent);
          System.out.println(Failure.printable(directory + ": " + robot.name()));
        } catch (Failure failure) {
          refuse(source, failure.getMessage());
        }
      }
    } catch (Failure failure) {
      refuse(source, failure.getMessage());
    } catch (IOException | UncheckedIOException error) {
      refuse(source, error.toString());
    }
  }

  private void refuse(Path source, String reason) {
    System.err.println(Failure.printable("classic: " + source + ": " + reason));
    hasRefused = true;
  }
}
