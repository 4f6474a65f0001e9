package org.ntrujca.kernels;

import java.util.List;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Run;

/** Runs a program of these tests in a JVM of its own. */
public final class Fork {
  private Fork() {}

  public static Run of(List<String> options, Class<?> program, Object... arguments) {
    return Run.of(
        Jdk.currentJava(),
        List.of("--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path")),
        options,
        program.getName(),
        List.of(arguments));
  }
}
