package epicycle.classic;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes a bot directory of each robot in some jars and folders. It runs none of their code. */
public final class Packager {
  private final Report report = new Report();
  private final TemporaryFolder temporary;
  private final Set<Path> sourcesRead = new HashSet<>();
  private final List<FoundRobot> robots = new ArrayList<>();

  private Packager(TemporaryFolder temporary) {
    this.temporary = temporary;
  }

  /** The arguments are `--trusted` if the user gave it, the folder to fill, and the sources. */
  public static void main(String[] arguments) throws IOException {
    boolean isTrusted = Sandbox.TRUSTED.equals(arguments[0]);
    List<Path> paths = Arrays.stream(arguments).skip(isTrusted ? 1 : 0).map(Path::of).toList();
    boolean hasRefused;
    try (TemporaryFolder temporary = TemporaryFolder.make()) {
      Packager packager = new Packager(temporary);
      paths.stream().skip(1).forEach(packager::read);
      packager.write(paths.get(0), isTrusted);
      hasRefused = packager.report.hasRefused();
    }
    System.exit(hasRefused ? 1 : 0);
  }

  private void read(Path source) {
    attempt(source, () -> {
      if (!Files.exists(source)) {
        report.refuse(source, "there is no such file or folder");
      } else if (!sourcesRead.add(source.toRealPath())) {
        report.note(source, "was given twice, and is taken once");
      } else if (Files.isDirectory(source)) {
        readFolder(source);
      } else {
        String origin = source.getFileName().toString().replaceFirst("(?i)\\.jar$", "");
        for (RobotJar robot : new JarContents(source, source, report).declaredRobots()) {
          robots.add(new FoundRobot(robot, source, origin));
        }
      }
    });
  }

  private void readFolder(Path source) throws IOException {
    RobotFolder folder = new RobotFolder(source, report);
    folder.jars().forEach(this::read);
    for (ClassTree tree : folder.classTrees()) {
      attempt(tree.location(), () -> readClasses(tree, folder));
    }
    if (folder.jars().isEmpty() && !folder.hasClassFiles()) {
      report.refuse(source, "has no class files and no jars; sources must be compiled first");
    }
  }

  private void readClasses(ClassTree tree, RobotFolder folder) throws IOException {
    Path shared = tree.pack(temporary.path(), null);
    for (RobotJar robot : new JarContents(shared, tree.location(), report).allRobots()) {
      String name = robot.className();
      ClassTree newest = folder.newestBuild(tree, name);
      if (newest != tree) {
        report.note(tree.location(), name + " is passed over for the build in " + newest.location()
            + ", which is newer or as new");
      } else {
        Path jar = tree.hasData(name) ? tree.pack(temporary.path(), name) : shared;
        robots.add(new FoundRobot(RobotJar.read(jar, name), tree.location(), tree.origin()));
      }
    }
  }

  private void write(Path parent, boolean isTrusted) {
    // The bots need the same libraries as this program.
    List<Path> libraries = Arrays.stream(
        System.getProperty("java.class.path").split(File.pathSeparator)).map(Path::of).toList();
    for (FoundRobot robot : robots) {
      attempt(robot.source(), () -> {
        Path directory = parent.resolve(robot.directoryName(robots, parent));
        BotDirectory.write(robot.jar(), libraries, directory, isTrusted);
        System.out.println(Failure.printable(directory + ": " + robot.jar().name()));
      });
    }
    // The bots may yet be started with another Java than this one.
    String refusal = Sandbox.whyUnavailable(Runtime.version().feature());
    if (!isTrusted && !robots.isEmpty() && refusal != null) {
      report.note(parent, "these bots will not start with this Java. " + refusal);
    }
  }

  /** Runs a step whose failure is reported for one source, and does not stop the others. */
  private void attempt(Path source, Step step) {
    try {
      step.run();
    } catch (Failure failure) {
      report.refuse(source, failure.getMessage());
    } catch (IOException | UncheckedIOException error) {
      report.refuse(source, error.toString());
    }
  }

  private interface Step {
    void run() throws IOException;
  }
}
