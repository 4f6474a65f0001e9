package org.ntrujca.kernels;

import net.jqwik.api.lifecycle.AddLifecycleHook;

@AddLifecycleHook(NeedsAvx2.class)
class Avx2ConversionsTest extends ConversionsContract {
  Avx2ConversionsTest() {
    super(Backend.AVX2.kernel());
  }
}
