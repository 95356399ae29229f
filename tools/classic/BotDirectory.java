package epicycle.classic;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** Writes a directory that the arena and the booter can start, and that needs only Java. */
final class BotDirectory {
  static final String ROBOT_JAR = "robot.jar";

  private static final String COMMAND = String.join(" ", "java",
      // Classic Robocode's class loader reaches into the JDK's cache of jars.
      "--add-opens=java.base/sun.net.www.protocol.jar=ALL-UNNAMED",
      // One core for a robot, and the heap that classic Robocode has.
      "-XX:+UseSerialGC -Xmx512m",
      "-cp \"lib/*\"", Host.class.getName());

  private BotDirectory() { }

  /** Returns the new directory, which appears whole or not at all. */
  static Path write(RobotJar robot, List<Path> libraries, Path parent) throws IOException {
    String name = robot.shortName();
    Path target = parent.resolve(name);
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new Failure(target + " is already there; remove it, or choose another folder");
    }
    Files.createDirectories(parent);
    try (TemporaryFolder scratch = TemporaryFolder.makeIn(parent)) {
      Path directory = scratch.path().resolve(name);
      Path lib = Files.createDirectories(directory.resolve("lib"));
      for (Path library : libraries) {
        Files.copy(library, lib.resolve(library.getFileName()));
      }
      Files.write(directory.resolve(ROBOT_JAR), Files.readAllBytes(robot.file()));
      Manifest.of(robot).write(directory, name);
      Files.writeString(directory.resolve(name + ".cmd"),
          "@cd /d \"%~dp0\"\r\n@" + COMMAND + "\r\n");
      Path script = Files.writeString(directory.resolve(name + ".sh"),
          "#!/bin/sh\ncd -- \"$(dirname -- \"$0\")\" || exit\nexec " + COMMAND + "\n");
      script.toFile().setExecutable(true, false);
      return Files.move(directory, target);
    }
  }
}
