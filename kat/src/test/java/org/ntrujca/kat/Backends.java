package org.ntrujca.kat;

import java.util.List;
import org.ntrujca.kernel.NativeKernel;
import org.ntrujca.scheme.Backend;
import org.ntrujca.testkit.Prerequisite;

/** The backends that tests run on. */
public final class Backends {
  public static final List<Backend> KERNELS = List.of(Backend.JAVA, Backend.AVX2);

  private Backends() {}

  /** Returns the backend, or skips the test with the reason why it cannot run here. */
  public static Backend require(Backend backend) {
    if (!backend.isAvailable()) {
      Prerequisite.machine(false, "the AVX2 kernel. " + NativeKernel.status());
    }
    return backend;
  }
}
