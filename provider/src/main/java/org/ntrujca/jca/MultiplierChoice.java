package org.ntrujca.jca;

import java.security.InvalidParameterException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.NativeKernel;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.scheme.KemSet;
import org.ntrujca.scheme.ParameterSet;

/**
 * The multiplier that the user asked for.
 *
 * @param fixed null for {@code auto}
 */
public record MultiplierChoice(@Nullable Multiplier fixed) {
  private static final String PROPERTY = "org.ntrujca.multiplier";
  private static final String AUTO = "auto";
  private static final List<Multiplier> PORTABLE = PortableKernel.INSTANCE.multipliers();

  /** The choice of the system property, as it is now. */
  public static MultiplierChoice byDefault() {
    String name = System.getProperty(PROPERTY);
    return named(name == null || name.isBlank() ? AUTO : name.strip());
  }

  /** Throws {@link InvalidParameterException} if the multiplier is unknown or cannot run here. */
  public static MultiplierChoice named(String name) {
    if (name.equalsIgnoreCase(AUTO)) {
      return new MultiplierChoice(null);
    }
    if (name.equalsIgnoreCase(NativeKernel.NAME)) {
      return new MultiplierChoice(
          NativeKernel.get().orElseThrow(MultiplierChoice::unavailable).ownMultiplier());
    }
    for (Multiplier multiplier : PORTABLE) {
      if (multiplier.name().equalsIgnoreCase(name)) {
        return new MultiplierChoice(multiplier);
      }
    }
    throw new InvalidParameterException(
        "Unknown multiplier \"" + name + "\": choose one of " + String.join(", ", names()));
  }

  /** Every name that {@link #named} knows. */
  public static List<String> names() {
    return Stream.concat(
            Stream.of(AUTO, NativeKernel.NAME), PORTABLE.stream().map(Multiplier::name))
        .toList();
  }

  /**
   * {@code auto} is constant time in every set, since a key that arrives selects its own set. A KEM
   * has no sparse products, and so uses only the kernel.
   */
  public Multiplier forSet(ParameterSet set) {
    if (fixed == null) {
      return NativeKernel.get().orElse(PortableKernel.INSTANCE).ownMultiplier();
    }
    return set instanceof KemSet ? fixed.kernel().ownMultiplier() : fixed;
  }

  public String name() {
    return fixed == null ? AUTO : fixed.name();
  }

  /** Loads the native library only if this choice could use it. */
  public String nativeStatus() {
    return fixed != null && PORTABLE.contains(fixed)
        ? "The native kernel is off: the multiplier " + name() + " never loads it."
        : NativeKernel.status();
  }

  private static InvalidParameterException unavailable() {
    return new InvalidParameterException(
        "The multiplier " + NativeKernel.NAME + " is unavailable. " + NativeKernel.status());
  }
}
