package epicycle.classic;

import java.io.File;
import java.io.FilePermission;
import java.io.IOException;
import java.nio.file.Path;
import java.security.Permission;
import java.util.PropertyPermission;
import java.util.function.Consumer;
import net.sf.robocode.host.io.RobotFileOutputStream;

/**
 * What a robot may do, which is what classic Robocode allows it. {@link SandboxManager} enforces
 * these limits, unless the user has said that the robot is trusted.
 */
final class Sandbox {
  /** The flag by which the user says that robots need no sandbox. */
  static final String TRUSTED = "--trusted";
  /** Java 18 to 23 have a Security Manager only with this option, and later ones refuse it. */
  static final String JAVA_OPTION = "-Djava.security.manager=allow";

  private static final int LAST_JAVA = 23;
  /** The host's threads are in this group, and the engine makes each robot's group inside it. */
  private static final ThreadGroup HOST_THREADS = Thread.currentThread().getThreadGroup();
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private record Occupant(Path jar, Path data, Consumer<String> onViolation) { }

  private static volatile Occupant occupant;

  private Sandbox() { }

  /** Returns why a version of Java has no sandbox and what to do, or null if it has one. */
  static String whyUnavailable(int version) {
    return version <= LAST_JAVA ? null : "Java " + version + " cannot keep a robot in a sandbox. "
        + "Put Java 17 to " + LAST_JAVA + " first on the PATH of whatever starts the bot, or, "
        + "if you trust the robot with your files, make it again with scripts/classic " + TRUSTED;
  }

  /** Gives the robot of a new battle its jar and its data folder, in place of earlier ones. */
  static void admit(Path jar, Path data, Consumer<String> onViolation) throws IOException {
    occupant = new Occupant(canonical(jar.toString()), canonical(data.toString()), onViolation);
  }

  static boolean isRobotGroup(ThreadGroup group) {
    return group != HOST_THREADS && HOST_THREADS.parentOf(group);
  }

  /** Decides what a robot asks for. As in classic Robocode, a refusal ends the robot's battle. */
  static boolean permitsOrStopsRobot(Permission wanted) {
    Occupant robot = occupant;
    if (robot == null) {
      return false;
    }
    if (isHarmless(wanted) || wanted instanceof FilePermission file && permitsFile(robot, file)) {
      return true;
    }
    robot.onViolation().accept(wanted.toString());
    return false;
  }

  private static boolean isHarmless(Permission wanted) {
    return wanted instanceof PropertyPermission && "read".equals(wanted.getActions())
        || wanted instanceof RuntimePermission && "accessDeclaredMembers".equals(wanted.getName());
  }

  private static boolean permitsFile(Occupant robot, FilePermission wanted) {
    Path file;
    try {
      file = canonical(wanted.getName());
    } catch (IOException | IllegalArgumentException error) {
      return false;
    }
    return switch (wanted.getActions()) {
      case "read" -> file.startsWith(robot.data()) || file.equals(robot.jar());
      case "write" -> robot.data().equals(file.getParent()) && isCountedAgainstQuota();
      case "delete" -> file.startsWith(robot.data());
      default -> false;
    };
  }

  /** Only the stream behind RobocodeFileOutputStream counts its bytes, so no other may open. */
  private static boolean isCountedAgainstQuota() {
    return STACK.walk(frames -> frames.anyMatch(frame ->
        frame.getDeclaringClass() == RobotFileOutputStream.class
            && "<init>".equals(frame.getMethodName())));
  }

  private static Path canonical(String name) throws IOException {
    return new File(name).getCanonicalFile().toPath();
  }
}
