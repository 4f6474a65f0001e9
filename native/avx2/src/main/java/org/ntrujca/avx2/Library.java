package org.ntrujca.avx2;

import org.jspecify.annotations.Nullable;

/** What the loaded library can say on any x86-64 CPU. */
final class Library {
  private Library() {}

  /** The version of the build that compiled it. */
  static native String version();

  /** The name of a feature that the kernel needs and cannot use here, or null if there is none. */
  static native @Nullable String missingCpuFeature();
}
