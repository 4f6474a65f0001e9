package org.ntrujca.scheme;

import java.util.Locale;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.NativeKernel;
import org.ntrujca.kernel.index.Bailey;
import org.ntrujca.kernel.index.Hybrid;
import org.ntrujca.kernel.index.Lee;
import org.ntrujca.kernel.index.PatternMultiplication;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Ring;

/** What users call a multiplier: a kernel, and perhaps an index method in place of its products. */
public enum Backend {
  AVX2,
  JAVA,
  PATTERN,
  LEE,
  BAILEY,
  HYBRID;

  /** The name that configures it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Asking this of {@link #AVX2} loads the native library. */
  public boolean isAvailable() {
    return this != AVX2 || NativeKernel.get().isPresent();
  }

  public boolean isConstantTime() {
    return this == AVX2 || this == JAVA;
  }

  public Kernel kernel() {
    return this == AVX2 ? NativeKernel.get().orElseThrow() : PortableKernel.INSTANCE;
  }

  public Multiplier multiplier(Ring ring) {
    return switch (this) {
      case AVX2, JAVA -> kernel().arithmetic(ring);
      case PATTERN -> new PatternMultiplication(ring);
      case LEE -> Lee.withoutStoredTables(ring);
      case BAILEY -> new Bailey(ring);
      case HYBRID -> new Hybrid(ring);
    };
  }
}
