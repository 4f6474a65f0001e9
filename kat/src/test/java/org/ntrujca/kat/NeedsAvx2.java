package org.ntrujca.kat;

import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.SkipExecutionHook;
import org.ntrujca.kernel.NativeKernel;
import org.ntrujca.scheme.Backend;

/** Skips jqwik properties where the native kernel is off: a failed assumption would fail them. */
public final class NeedsAvx2 implements SkipExecutionHook {
  @Override
  public SkipResult shouldBeSkipped(LifecycleContext context) {
    return Backend.AVX2.isAvailable()
        ? SkipResult.doNotSkip()
        : SkipResult.skip("needs the AVX2 kernel. " + NativeKernel.status());
  }
}
