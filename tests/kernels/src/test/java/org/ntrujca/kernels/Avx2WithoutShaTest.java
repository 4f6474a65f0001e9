package org.ntrujca.kernels;

import net.jqwik.api.lifecycle.AddLifecycleHook;

@AddLifecycleHook(NeedsAvx2.class)
class Avx2WithoutShaTest extends ConversionsContract {
  Avx2WithoutShaTest() {
    super(Backends.avx2WithoutSha());
  }
}
