package org.ntrujca.kernel;

import java.util.Iterator;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.KernelLoader.UnavailableException;

/** The outcome of the one attempt to load the native kernel, made when first asked for. */
public final class NativeKernel {
  private static final NativeKernel OUTCOME = load();

  private final @Nullable Kernel kernel;
  private final String status;

  private NativeKernel(@Nullable Kernel kernel, String status) {
    this.kernel = kernel;
    this.status = status;
  }

  public static Optional<Kernel> get() {
    return Optional.ofNullable(OUTCOME.kernel);
  }

  /** A sentence that says why the kernel is on or off. */
  public static String status() {
    return OUTCOME.status;
  }

  private static NativeKernel load() {
    try {
      Iterator<KernelLoader> loaders =
          ServiceLoader.load(KernelLoader.class, KernelLoader.class.getClassLoader()).iterator();
      if (!loaders.hasNext()) {
        return off("the ntru-avx2 jar is not on the class path or the module path");
      }
      return new NativeKernel(
          loaders.next().load(Release.VERSION),
          "The native kernel is on: this CPU has AVX2, and the library of ntru-avx2 is loaded.");
    } catch (UnavailableException e) {
      return off(String.valueOf(e.getMessage()));
    } catch (SecurityException e) {
      return off("the security manager forbids it (" + e.getMessage() + ")");
    } catch (ServiceConfigurationError | LinkageError e) {
      return off("the ntru-avx2 jar does not fit this provider (" + e + ")");
    }
  }

  private static NativeKernel off(String reason) {
    return new NativeKernel(null, "The native kernel is off: " + reason + ".");
  }
}
