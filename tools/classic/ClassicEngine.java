package epicycle.classic;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.sf.robocode.core.Container;
import net.sf.robocode.host.HostManager;
import net.sf.robocode.host.IThreadManager;
import net.sf.robocode.host.RobotStatics;
import net.sf.robocode.host.proxies.IHostingRobotProxy;
import net.sf.robocode.host.security.RobotClassLoader;
import net.sf.robocode.repository.IRobotItem;
import net.sf.robocode.repository.RobotType;
import net.sf.robocode.security.HiddenAccess;
import robocode.BattleRules;
import robocode.control.RobotSpecification;

/**
 * Classic Robocode without its battle: the class loader, the robot's thread, its API, its event
 * queue and its data folder. All that these need of a battle is a {@link RobotPeer}.
 */
final class ClassicEngine {
  /** Classic Robocode's defaults, in bytes and in units. */
  private static final long DATA_QUOTA = 200_000;
  private static final int SENTRY_BORDER = 100;
  /** The engine makes a `config` folder where it works, and the data folders go there too. */
  private static final Path HOME = TemporaryFolder.untilExit();
  private static final HostManager HOST;

  static {
    System.setProperty("WORKINGDIRECTORY", HOME.toString());
    // With its own security on, the engine hides its classes from the host. See SandboxManager.
    System.setProperty("NOSECURITY", "true");
    System.setProperty("java.awt.headless", "true");
    System.setProperty("logMessages", "false");
    System.setProperty("logErrors", "false");
    HiddenAccess.init();
    HOST = new HostManager(null, Container.getComponent(IThreadManager.class)) {
      @Override
      public long getRobotFilesystemQuota() {
        return DATA_QUOTA;
      }
    };
    // The engine's streams set themselves up on first use, which a robot has no rights to do.
    System.out.flush();
    // They lead to the robot's console, but from a pool's thread they lead to the real streams.
    System.setErr(System.out);
  }

  private ClassicEngine() { }

  static RobotType typeOf(RobotJar robot) {
    return HOST.getRobotType(item(robot, null, null), false, false);
  }

  /** Throws a {@link Failure} if the robot refers to a class that is missing or malformed. */
  static void checkThatClassesLoad(RobotJar robot) throws IOException {
    try (RobotClassLoader loader = new RobotClassLoader(rootOf(robot.file()), robot.className())) {
      loader.loadRobotMainClass(true);
    } catch (ClassNotFoundException error) {
      Throwable cause = error.getCause() == null ? error : error.getCause();
      throw new Failure("cannot be loaded: " + cause);
    }
  }

  /** Loads a robot's classes anew, with fresh statics and a data folder of its own. */
  static IHostingRobotProxy load(RobotJar robot, Message.Setup setup, RobotPeer peer)
      throws IOException {
    Path folder = Files.createTempDirectory(HOME, "data");
    Sandbox.admit(robot.file(), folder.resolve(robot.shortName() + ".data"), peer::noteViolation);
    IRobotItem item = item(robot, typeOf(robot), folder);
    RobotSpecification specification = HiddenAccess.createSpecification(
        item, robot.name(), null, null, null, null, null, robot.className(), null);
    BattleRules rules = HiddenAccess.createRules(setup.arenaWidth(), setup.arenaHeight(),
        setup.numberOfRounds(), setup.gunCoolingRate(), setup.maxInactivityTurns(), false,
        SENTRY_BORDER);
    return HOST.createRobotProxy(specification, statics(specification, rules), peer);
  }

  /** Later releases take the robot's name as a second argument. */
  private static RobotStatics statics(RobotSpecification specification, BattleRules rules) {
    Constructor<?> constructor = RobotStatics.class.getConstructors()[0];
    List<Object> arguments =
        new ArrayList<>(Arrays.asList(specification, "", false, rules, null, null, 0, -1));
    if (constructor.getParameterCount() > arguments.size()) {
      arguments.add(1, specification.getName());
    }
    try {
      return (RobotStatics) constructor.newInstance(arguments.toArray());
    } catch (ReflectiveOperationException | IllegalArgumentException error) {
      throw new Failure("this release of classic Robocode is not supported: " + error);
    }
  }

  /** The robot's entry in a repository. The engine asks for few of its many members. */
  private static IRobotItem item(RobotJar robot, RobotType type, Path data) {
    URL root = rootOf(robot.file());
    return (IRobotItem) Proxy.newProxyInstance(ClassicEngine.class.getClassLoader(),
        new Class<?>[] {IRobotItem.class}, (self, method, arguments) -> switch (method.getName()) {
          case "getPlatform" -> "Java";
          case "getClassPathURL" -> root;
          case "getRootPath" -> root.toString();
          case "getWritableDirectory", "getReadableDirectory" -> data.toString();
          case "getFullClassName" -> robot.className();
          case "getShortClassName" -> robot.shortName();
          case "getUniqueFullClassNameWithVersion", "getUniqueShortClassNameWithVersion",
              "getUniqueVeryShortClassNameWithVersion" -> robot.name();
          case "getRobocodeVersion" -> robot.property("robocode.version");
          case "isValid" -> true;
          case "isDevelopmentVersion" -> false;
          default -> RobotType.class.getMethod(method.getName()).invoke(type);
        });
  }

  private static URL rootOf(Path jar) {
    try {
      return URI.create("jar:" + jar.toUri().toString().replace("!", "%21") + "!/").toURL();
    } catch (MalformedURLException error) {
      throw new Failure(jar + " cannot be opened: " + error.getMessage());
    }
  }
}
