package org.ntrujca.avx2;

import org.ntrujca.kernel.KernelLoader.UnavailableException;

/** The systems for which the jar may hold a library. */
enum Platform {
  LINUX("linux", ".so", "on x86-64 Linux with the C compiler gcc and the C library's headers"),
  WINDOWS("windows", ".dll", "for Windows by the MinGW-w64 compiler on Linux");

  final String library;
  final String suffix;
  final String howBuilt;

  Platform(String name, String suffix, String howBuilt) {
    this.library = "libntru-" + name + "-x86-64" + suffix;
    this.suffix = suffix;
    this.howBuilt = howBuilt;
  }

  static Platform current() throws UnavailableException {
    String system = System.getProperty("os.name", "");
    String processor = System.getProperty("os.arch");
    if ("amd64".equals(processor) || "x86_64".equals(processor)) {
      if (system.equals("Linux")) {
        return LINUX;
      }
      if (system.startsWith("Windows")) {
        return WINDOWS;
      }
    }
    throw new UnavailableException(
        "it needs Linux or Windows on x86-64, and this is " + system + " on " + processor);
  }
}
