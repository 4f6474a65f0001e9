package org.ntrujca.kernels;

import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.SkipExecutionHook;
import org.opentest4j.TestAbortedException;

/** Skips jqwik properties where {@link Backends#require} would skip a test: it would fail them. */
public final class NeedsAvx2 implements SkipExecutionHook {
  @Override
  public SkipResult shouldBeSkipped(LifecycleContext context) {
    try {
      Backends.require(Backend.AVX2);
      return SkipResult.doNotSkip();
    } catch (TestAbortedException e) {
      return SkipResult.skip(e.getMessage());
    } catch (AssertionError e) {
      return SkipResult.doNotSkip(); // The property then fails, with the same reason.
    }
  }
}
