package org.ntrujca.kernels;

import java.util.Locale;
import java.util.Objects;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.NativeKernel;

/** The multipliers by name, so that a test can list one that does not run here. */
public enum Backend {
  AVX2,
  JAVA,
  PATTERN,
  LEE,
  BAILEY,
  HYBRID;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isAvailable() {
    return this != AVX2 || NativeKernel.get().isPresent();
  }

  public Multiplier multiplier() {
    return Objects.requireNonNull(MultiplierChoice.named(label()).fixed());
  }

  public Kernel kernel() {
    return multiplier().kernel();
  }
}
