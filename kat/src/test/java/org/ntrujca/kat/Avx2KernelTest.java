package org.ntrujca.kat;

import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.SkipExecutionHook;
import org.ntrujca.kernel.NativeKernel;
import org.ntrujca.scheme.Backend;

@AddLifecycleHook(Avx2KernelTest.NeedsAvx2.class)
class Avx2KernelTest extends KernelProperties {
  Avx2KernelTest() {
    super(Backend.AVX2);
  }

  /** The skip of {@link Backends#require}, which jqwik would report as an error. */
  static final class NeedsAvx2 implements SkipExecutionHook {
    @Override
    public SkipResult shouldBeSkipped(LifecycleContext context) {
      return Backend.AVX2.isAvailable()
          ? SkipResult.doNotSkip()
          : SkipResult.skip("needs the AVX2 kernel. " + NativeKernel.status());
    }
  }
}
