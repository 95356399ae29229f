package epicycle.classic;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** Writes a directory that the arena and the booter can start, and that needs only Java. */
final class BotDirectory {
  static final String ROBOT_JAR = "robot.jar";

  private static final String ARGUMENTS = String.join(" ",
      // Classic Robocode's class loader reaches into the JDK's cache of jars.
      "--add-opens=java.base/sun.net.www.protocol.jar=ALL-UNNAMED",
      // SandboxManager calls a private method of java.lang.System.
      "--add-opens=java.base/java.lang=ALL-UNNAMED",
      // A robot gets one core, and the heap that classic Robocode has.
      "-XX:+UseSerialGC -Xmx512m",
      "-cp \"lib/*\"", Host.class.getName());
  /**
   * A jar with up to this many bytes of classes gets only Java's quick compiler. The optimising one
   * spends seconds on the host's own code, which only a robot that thinks hard wins back. Size is a
   * rough sign of that: two small robots play 1.5 times as fast without it, and Diamond with it.
   */
  private static final long SMALL_ROBOT_BYTES = 32 << 10;
  /**
   * This command succeeds if the Java that starts the bot takes the sandbox's option. One that does
   * not is started without it, so that the host can tell the user what to do.
   */
  private static final String TRY_OPTION = "java " + Sandbox.JAVA_OPTION + " -Xmx16m -version";

  private BotDirectory() { }

  /** Makes the directory `target`, which appears whole or not at all. */
  static void write(RobotJar robot, List<Path> libraries, Path target, boolean isTrusted)
      throws IOException {
    String name = target.getFileName().toString();
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new Failure(target + " is already there; remove it, or choose another folder");
    }
    Path parent = target.toAbsolutePath().getParent();
    if (!Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
    try (TemporaryFolder temporary = TemporaryFolder.makeIn(parent)) {
      Path directory = temporary.path().resolve(name);
      Path lib = Files.createDirectories(directory.resolve("lib"));
      for (Path library : libraries) {
        Files.copy(library, lib.resolve(library.getFileName()));
      }
      Files.write(directory.resolve(ROBOT_JAR), Files.readAllBytes(robot.file()));
      Manifest.of(robot, name).write(directory, name);
      String arguments =
          (robot.classBytes() <= SMALL_ROBOT_BYTES ? "-XX:TieredStopAtLevel=1 " : "") + ARGUMENTS;
      Files.writeString(directory.resolve(name + ".cmd"), windowsScript(arguments, isTrusted));
      Files.writeString(directory.resolve(name + ".sh"), shellScript(arguments, isTrusted))
          .toFile().setExecutable(true, false);
      Files.move(directory, target);
    }
  }

  /** Returns the class of the robot in a directory that we made, or null for any other path. */
  static String robotIn(Path directory) {
    try {
      return Files.exists(directory.resolve(ROBOT_JAR)) ? Manifest.read(directory).base() : null;
    } catch (IOException | Failure error) {
      return null;
    }
  }

  private static String shellScript(String arguments, boolean isTrusted) {
    String start = "#!/bin/sh\ncd -- \"$(dirname -- \"$0\")\" || exit\n";
    return start + (isTrusted ? "exec java " + arguments + " " + Sandbox.TRUSTED + "\n"
        : "sandbox=\n" + TRY_OPTION + " >/dev/null 2>&1 && sandbox=" + Sandbox.JAVA_OPTION + "\n"
            + "exec java $sandbox " + arguments + "\n");
  }

  private static String windowsScript(String arguments, boolean isTrusted) {
    String start = "@cd /d \"%~dp0\"\r\n";
    return start + (isTrusted ? "@java " + arguments + " " + Sandbox.TRUSTED + "\r\n"
        : "@setlocal\r\n@set \"sandbox=\"\r\n"
            + "@" + TRY_OPTION + " >nul 2>&1 && set \"sandbox=" + Sandbox.JAVA_OPTION + "\"\r\n"
            + "@java %sandbox% " + arguments + "\r\n");
  }
}
