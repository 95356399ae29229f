package epicycle.classic;

import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.security.AccessControlException;
import java.security.Permission;
import java.security.Policy;
import java.security.ProtectionDomain;
import java.util.List;

/**
 * Enforces the {@link Sandbox} with Java's Security Manager, which checks all code on the stack.
 * The limits therefore hold in a robot's static initialisers, constructors and threads too.
 *
 * <p>Classic Robocode's own manager cannot serve, because it needs the engine in a class loader
 * that the host cannot link to.
 */
@SuppressWarnings("removal")
final class SandboxManager extends SecurityManager {
  /** Classic Robocode allows a robot this many threads beside the one that it is given. */
  private static final int MAX_THREADS = 5;
  /**
   * A robot may neither link to these packages nor reflect on them. They hold the host and its
   * libraries, and Java's interface to native code, which asks for no permission.
   */
  private static final List<String> HIDDEN_PACKAGES = List.of("epicycle.classic.",
      "net.sf.robocode.", "robocode.control.", "org.picocontainer.", "com.google.gson.",
      "java.lang.foreign.");

  private SandboxManager() { }

  /** Switches the sandbox on for good, or throws a {@link Failure} if this Java cannot. */
  static void install() {
    String refusal = Sandbox.whyUnavailable(Runtime.version().feature());
    if (refusal != null) {
      throw new Failure(refusal);
    }
    Policy.setPolicy(new RobotPolicy());
    SandboxManager manager = new SandboxManager();
    String cause = "the option " + Sandbox.JAVA_OPTION + " is missing";
    try {
      // The public method calls this one after it has written a warning to standard error.
      Method set = System.class.getDeclaredMethod("implSetSecurityManager", SecurityManager.class);
      set.setAccessible(true);
      set.invoke(null, manager);
    } catch (ReflectiveOperationException | InaccessibleObjectException error) {
      cause = error.toString();
    }
    if (System.getSecurityManager() != manager) {
      throw new Failure("cannot start the sandbox; start the bot by its own script: " + cause);
    }
  }

  @Override
  public void checkPackageAccess(String name) {
    super.checkPackageAccess(name);
    for (String hidden : HIDDEN_PACKAGES) {
      // Frame 1 is our caller. A class loader's own check passes, since the engine loads its
      // classes while a robot calls it. The check that Java makes to link a robot's code does not.
      if ((name + ".").startsWith(hidden)
          && !ClassLoader.class.isAssignableFrom(getClassContext()[1])) {
        checkPermission(new RuntimePermission("accessClassInPackage." + name));
      }
    }
  }

  @Override
  public void checkAccess(Thread thread) {
    ThreadGroup group = thread.getThreadGroup();
    if (group != null && !Sandbox.isRobotGroup(group)) {
      checkPermission(new RuntimePermission("modifyThread"));
    }
  }

  /** Java calls this method for each new thread of a group, among other things. */
  @Override
  public void checkAccess(ThreadGroup group) {
    if (!Sandbox.isRobotGroup(group)) {
      checkPermission(new RuntimePermission("modifyThreadGroup"));
    } else if (Thread.currentThread().getThreadGroup().activeCount() > MAX_THREADS) {
      checkPermission(new RuntimePermission("more than " + MAX_THREADS + " threads"));
    }
  }

  /** Trusts the JDK and the class path, and takes all other code for the robot's. */
  private static final class RobotPolicy extends Policy {
    private final ClassLoader host = ClassLoader.getSystemClassLoader();
    private final ClassLoader platform = ClassLoader.getPlatformClassLoader();

    @Override
    public boolean implies(ProtectionDomain domain, Permission wanted) {
      ClassLoader loader = domain.getClassLoader();
      if (loader == host || loader == platform || Sandbox.permitsOrStopsRobot(wanted)) {
        return true;
      }
      // After a mere false, Java would try what the robot's class loader has granted, and that
      // includes a socket to the web address which the engine gives as the origin of all robots.
      throw new AccessControlException("the sandbox forbids " + wanted, wanted);
    }
  }
}
