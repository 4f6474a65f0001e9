package org.ntrujca.kernel;

import java.util.Iterator;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.KernelLoader.UnavailableException;

/**
 * The outcome of loading the native kernel, which is tried when first asked for. An attempt that
 * runs out of stack or heap has no outcome, and the next caller makes another.
 */
public final class NativeKernel {
  /** The name of its multiplier, which must be known even where its jar is absent. */
  public static final String NAME = "avx2";

  /** Not set by an initialiser, where one {@code Error} would disable this class for good. */
  private static volatile @Nullable NativeKernel outcome;

  private final @Nullable Kernel kernel;
  private final String status;

  private NativeKernel(@Nullable Kernel kernel, String status) {
    this.kernel = kernel;
    this.status = status;
  }

  public static Optional<Kernel> get() {
    return Optional.ofNullable(outcome().kernel);
  }

  /** A sentence that says why the kernel is on or off. */
  public static String status() {
    return outcome().status;
  }

  private static NativeKernel outcome() {
    NativeKernel known = outcome;
    return known != null ? known : loadOnce();
  }

  private static synchronized NativeKernel loadOnce() {
    NativeKernel known = outcome;
    if (known == null) {
      known = load();
      outcome = known;
    }
    return known;
  }

  private static NativeKernel load() {
    try {
      Iterator<KernelLoader> loaders =
          ServiceLoader.load(KernelLoader.class, KernelLoader.class.getClassLoader()).iterator();
      if (!loaders.hasNext()) {
        return off("the ntru-avx2 jar is not on the class path or the module path");
      }
      return new NativeKernel(
          loaders.next().load(ProviderVersion.VERSION),
          "The native kernel is on: this CPU has AVX2, and the library of ntru-avx2 is loaded.");
    } catch (UnavailableException e) {
      return off(String.valueOf(e.getMessage()));
    } catch (SecurityException e) {
      return off("the security manager forbids it (" + e.getMessage() + ")");
    } catch (ServiceConfigurationError | LinkageError e) {
      if (e.getCause() instanceof VirtualMachineError exhausted) {
        throw exhausted;
      }
      return off("the ntru-avx2 jar does not fit this provider (" + e + ")");
    }
  }

  private static NativeKernel off(String reason) {
    return new NativeKernel(null, "The native kernel is off: " + reason + ".");
  }
}
