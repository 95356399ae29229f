package probe;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import robocode.AdvancedRobot;

/** Prints the file that is packaged in its data folder, and then overwrites it. */
public final class DataReader extends AdvancedRobot {
  @Override
  public void run() {
    Path will = getDataFile("will").toPath();
    try {
      out.println(Files.readString(will));
      Files.writeString(will, "spent");
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
