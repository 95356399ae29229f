package epicycle.classic;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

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
    try {
      if (Files.isDirectory(source)) {
        convertFolder(source);
      } else if (Files.exists(source)) {
        JarContents robots = JarContents.in(source);
        write(source, robots.declared(), robots.refusals());
      } else {
        refuse(source, "there is no such file or folder");
      }
    } catch (Failure failure) {
      refuse(source, failure.getMessage());
    } catch (IOException | UncheckedIOException error) {
      refuse(source, error.toString());
    }
  }

  /** Classic Robocode's own folder of robots has both jars and packages. */
  private void convertFolder(Path folder) throws IOException {
    List<Path> jars;
    try (Stream<Path> files = Files.list(folder)) {
      jars = files.filter(file -> file.getFileName().toString().matches("(?i)[^.].*\\.jar"))
          .filter(Files::isRegularFile).sorted().toList();
    }
    jars.forEach(this::convert);
    try (TemporaryFolder scratch = TemporaryFolder.make()) {
      Path jar = scratch.path().resolve(BotDirectory.ROBOT_JAR);
      if (ClassFolder.pack(folder, jar)) {
        JarContents robots = JarContents.in(jar);
        write(folder, robots.supported(), robots.refusals());
      } else if (jars.isEmpty()) {
        refuse(folder, "has no class files and no jars; sources must be compiled first");
      }
    }
  }

  private void write(Path source, List<RobotJar> robots, List<String> refusals) throws IOException {
    refusals.forEach(reason -> refuse(source, reason));
    for (RobotJar robot : robots) {
      try {
        Path directory = BotDirectory.write(robot, libraries, parent);
        System.out.println(Failure.printable(directory + ": " + robot.name()));
      } catch (Failure failure) {
        refuse(source, failure.getMessage());
      }
    }
  }

  private void refuse(Path source, String reason) {
    System.err.println(Failure.printable("classic: " + source + ": " + reason));
    hasRefused = true;
  }
}
