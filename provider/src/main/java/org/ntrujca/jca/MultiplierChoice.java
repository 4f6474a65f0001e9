package org.ntrujca.jca;

import java.io.Serializable;
import java.security.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.NativeKernel;
import org.ntrujca.params.Algorithm;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.scheme.Backend;

/**
 * The multiplier that the user asked for.
 *
 * @param fixed null for {@code auto}
 */
public record MultiplierChoice(@Nullable Backend fixed) implements Serializable {
  private static final String PROPERTY = "org.ntrujca.multiplier";
  private static final MultiplierChoice AUTO = new MultiplierChoice(null);

  /** The choice of the system property, as it is now. */
  public static MultiplierChoice byDefault() {
    String name = System.getProperty(PROPERTY);
    return name == null || name.isBlank() ? AUTO : named(name.strip());
  }

  /** Throws {@link InvalidParameterException} if the multiplier is unknown or cannot run here. */
  public static MultiplierChoice named(String name) {
    if (name.equalsIgnoreCase("auto")) {
      return AUTO;
    }
    for (Backend backend : Backend.values()) {
      if (backend.name().equalsIgnoreCase(name)) {
        if (!backend.isAvailable()) {
          throw new InvalidParameterException(
              "The multiplier " + backend.label() + " is unavailable. " + NativeKernel.status());
        }
        return new MultiplierChoice(backend);
      }
    }
    throw new InvalidParameterException(
        "Unknown multiplier \""
            + name
            + "\": choose auto, avx2, java, pattern, lee, bailey or hybrid");
  }

  /** {@code auto} is constant time in every set, since a key that arrives selects its own set. */
  public Backend forSet(ParameterSet set) {
    if (fixed == null) {
      return Backend.AVX2.isAvailable() ? Backend.AVX2 : Backend.JAVA;
    }
    return set.algorithm() == Algorithm.SNTRUP && !fixed.isConstantTime() ? Backend.JAVA : fixed;
  }

  public String label() {
    return fixed == null ? "auto" : fixed.label();
  }

  /** Loads the native library only if this choice could use it. */
  public String nativeStatus() {
    return fixed == null || fixed == Backend.AVX2
        ? NativeKernel.status()
        : "The native kernel is off: the multiplier " + label() + " never loads it.";
  }
}
