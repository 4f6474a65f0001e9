package org.ntrujca.avr;

import java.nio.file.Path;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.ntrujca.testkit.Prerequisite;
import org.ntrujca.testkit.Project;
import org.ntrujca.testkit.Run;

/** Skips a test, naming the missing package, where the firmware could not be built. */
final class Toolchain implements BeforeEachCallback {
  static final Path MODULE = Project.path("native/avr-sim");
  static final Path TARGET = MODULE.resolve("target");

  private static boolean complete;

  @Override
  public void beforeEach(ExtensionContext context) {
    require();
  }

  private static synchronized void require() {
    if (!complete) {
      Prerequisite.program("make", "make");
      Prerequisite.program("cc", "gcc");
      Prerequisite.program("avr-gcc", "gcc-avr");
      Prerequisite.installed(makes("avr-toolchain"), "avr-libc");
      Prerequisite.installed(makes("simulator"), "libsimavr-dev");
      complete = true;
    }
  }

  private static boolean makes(String goal) {
    return Run.of("make", "-C", MODULE, goal).status() == 0;
  }
}
