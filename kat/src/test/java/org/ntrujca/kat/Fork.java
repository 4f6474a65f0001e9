package org.ntrujca.kat;

import java.util.List;
import org.ntrujca.testkit.Jdk;
import org.ntrujca.testkit.Run;

/** Runs a program of these tests in a JVM of its own. */
final class Fork {
  private Fork() {}

  static Run of(List<String> options, Class<?> program, Object... arguments) {
    return Run.of(
        Jdk.currentJava(),
        List.of("--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path")),
        options,
        program.getName(),
        List.of(arguments));
  }
}
