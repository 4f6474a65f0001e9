package org.ntrujca.kernels;

import net.jqwik.api.lifecycle.AddLifecycleHook;

@AddLifecycleHook(NeedsAvx2.class)
class Avx2KernelTest extends KernelProperties {
  Avx2KernelTest() {
    super(Backend.AVX2);
  }
}
