package org.ntrujca.kernels;

import java.util.List;
import java.util.ServiceLoader;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.KernelLoader;
import org.ntrujca.kernel.NativeKernel;
import org.ntrujca.kernel.ProviderVersion;
import org.ntrujca.support.Machine;

/** The backends that tests run on. */
public final class Backends {
  public static final List<Backend> KERNELS = List.of(Backend.JAVA, Backend.AVX2);

  private Backends() {}

  /** Returns the backend. The test is skipped only if the native kernel could not be expected. */
  public static Backend require(Backend backend) {
    if (!backend.isAvailable()) {
      Machine.requireKernel();
      throw new AssertionError("The library was built for this CPU. " + NativeKernel.status());
    }
    return backend;
  }

  /** The native kernel as it is on a CPU that lacks the SHA extensions. */
  public static synchronized Kernel avx2WithoutSha() {
    require(Backend.AVX2);
    String property = "org.ntrujca.shaExtensions";
    System.setProperty(property, "false");
    try {
      return ServiceLoader.load(KernelLoader.class).iterator().next().load(ProviderVersion.VERSION);
    } catch (KernelLoader.UnavailableException e) {
      throw new AssertionError(e);
    } finally {
      System.clearProperty(property);
    }
  }
}
