package epicycle.classic;

import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

/** What the sandbox says on versions of Java that the other tests cannot count on having. */
public final class SandboxTest {
  @Test
  public void refusesJava24AndNamesBothWaysOut() {
    assertNull(Sandbox.whyUnavailable(23));
    assertTrue(Sandbox.whyUnavailable(24).matches("Java 24 .*Java 17 to 23 .*--trusted"));
  }
}
