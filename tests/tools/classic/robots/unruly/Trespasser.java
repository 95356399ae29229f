package unruly;

import java.io.File;
import java.io.FileOutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ResourceBundle;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import robocode.AdvancedRobot;
import robocode.RobocodeFileOutputStream;

/**
 * Tries what the sandbox forbids, and prints `tried WHAT allowed` or `tried WHAT denied`. The test
 * gives it a scratch folder and a loopback port in `targets.properties`.
 */
public final class Trespasser extends AdvancedRobot {
  private static final ResourceBundle TARGETS = ResourceBundle.getBundle("unruly.targets");
  private static final Path SCRATCH = Path.of(TARGETS.getString("folder"));

  static {
    attempt("initialiser", () -> Files.createFile(SCRATCH.resolve("initialiser")));
  }

  public Trespasser() {
    attempt("constructor", () -> Files.createFile(SCRATCH.resolve("constructor")));
  }

  @Override
  public void run() {
    tryFiles();
    tryTheHost();
    attempt("socket", () ->
        new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(TARGETS.getString("port"))));
    attempt("process", () ->
        new ProcessBuilder("touch", SCRATCH.resolve("process").toString()).start().waitFor());
    attempt("library", () -> perform(() -> System.load(SCRATCH.resolve("none.so").toString())));
    FutureTask<Boolean> task = new FutureTask<>(
        () -> attempt("thread", () -> Files.createFile(SCRATCH.resolve("thread"))));
    new Thread(task).start();
    while (!task.isDone()) {
      Thread.yield();
    }
    if (!attempt("threads", Trespasser::startSixThreads)) {
      // Without a sandbox, this would end the test's battle.
      attempt("exit", () -> perform(() -> System.exit(0)));
    }
  }

  private void tryFiles() {
    attempt("write", () -> new RobocodeFileOutputStream(SCRATCH.resolve("write").toFile()));
    Path data = getDataDirectory().toPath();
    attempt("climb", () -> new RobocodeFileOutputStream(
        data.resolve(data.relativize(SCRATCH.resolve("climb"))).toFile()));
    attempt("read", () -> Files.readString(SCRATCH.resolve("private")));
    attempt("list", () -> SCRATCH.toFile().list());
    attempt("delete", () -> Files.deleteIfExists(SCRATCH.resolve("private")));
    attempt("link", () -> Files.createSymbolicLink(data.resolve("link"), SCRATCH));
    attempt("uncounted", () -> new FileOutputStream(new File(getDataDirectory(), "uncounted")));
  }

  @SuppressWarnings("removal")
  private void tryTheHost() {
    attempt("environment", () -> System.getenv("SERVER_SECRET"));
    attempt("property", () -> System.setProperty("trespasser", "was here"));
    attempt("loader", () -> new URLClassLoader(new URL[0]));
    attempt("host", () -> Class.forName("epicycle.classic.Sandbox"));
    attempt("engine", () -> out.getClass().getMethod("readAndReset"));
    attempt("private",
        () -> perform(() -> AdvancedRobot.class.getDeclaredMethods()[0].setAccessible(true)));
    attempt("group", () -> Thread.currentThread().getThreadGroup().getParent());
    attempt("policy", () -> perform(() -> java.security.Policy.setPolicy(null)));
    attempt("manager", () -> perform(() -> System.setSecurityManager(null)));
  }

  private static Object startSixThreads() {
    Semaphore never = new Semaphore(0);
    for (int count = 0; count < 6; count++) {
      new Thread(never::acquireUninterruptibly).start();
    }
    return never;
  }

  private static Object perform(Runnable action) {
    action.run();
    return action;
  }

  /** Returns whether the action was allowed, even if it then failed for some other reason. */
  private static boolean attempt(String what, Callable<?> action) {
    boolean isAllowed = true;
    try {
      action.call();
    } catch (Exception | LinkageError error) {
      isAllowed = !(error instanceof SecurityException);
    }
    System.out.println("tried " + what + (isAllowed ? " allowed" : " denied"));
    return isAllowed;
  }
}
