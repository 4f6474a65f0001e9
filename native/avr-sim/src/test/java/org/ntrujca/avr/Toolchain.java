package org.ntrujca.avr;

import java.nio.file.Path;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

/** Skips a test, naming the missing package, where the firmware could not be built. */
final class Toolchain implements BeforeEachCallback {
  static final Path MODULE = Project.path("native/avr-sim");
  static final Path TARGET = MODULE.resolve("target");
  static final Path HEADER = MODULE.resolve("firmware/include/ntru.h");

  private static boolean complete;

  @Override
  public void beforeEach(ExtensionContext context) {
    require();
  }

  static void requireTheMeasuredCompiler() {
    String version = Run.of("avr-gcc", "-dumpversion").output().strip();
    Prerequisite.machine(version.equals("5.4.0"), "avr-gcc 5.4.0, which the figures are for");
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
