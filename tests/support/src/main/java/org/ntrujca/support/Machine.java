package org.ntrujca.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * What tests of the native kernel need of this machine. The loader is not asked: if it broke, they
 * would be skipped.
 */
public final class Machine {
  public static final String LIBRARY_ENTRY = "org/ntrujca/avx2/libntru-linux-x86-64.so";

  public static final Path LIBRARY =
      Project.path("native/avx2/target/classes").resolve(LIBRARY_ENTRY);

  public static final Path WINDOWS_LIBRARY = LIBRARY.resolveSibling("libntru-windows-x86-64.dll");

  private static final Set<String> FEATURES = Set.of("avx2", "bmi1", "bmi2", "popcnt", "pclmulqdq");

  private Machine() {}

  public static void requireLinuxOnX86() {
    Prerequisite.machine(
        System.getProperty("os.name").equals("Linux")
            && System.getProperty("os.arch").equals("amd64"),
        "Linux on x86-64");
  }

  /** The library that this build made. */
  public static void requireLibrary() {
    requireLinuxOnX86();
    Prerequisite.installed(Files.exists(LIBRARY), "gcc, with libc6-dev");
  }

  /** The library that this build made for Windows. */
  public static void requireWindowsLibrary() {
    Prerequisite.installed(Files.exists(WINDOWS_LIBRARY), "gcc-mingw-w64-x86-64-win32");
  }

  public static void requireKernel() {
    if (System.getProperty("os.name").startsWith("Windows")) {
      requireWindowsLibrary(); // That means Wine, whose script has checked the CPU.
      return;
    }
    requireLibrary();
    try {
      List<String> words = List.of(Files.readString(Path.of("/proc/cpuinfo")).split("\\s+", -1));
      Prerequisite.machine(words.containsAll(FEATURES), "a CPU with " + FEATURES);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
