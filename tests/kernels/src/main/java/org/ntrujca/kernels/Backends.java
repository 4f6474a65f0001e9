package org.ntrujca.kernels;

import java.util.List;
import org.ntrujca.kernel.NativeKernel;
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
}
