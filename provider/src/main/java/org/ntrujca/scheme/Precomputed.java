package org.ntrujca.scheme;

import java.util.EnumMap;
import java.util.Map;
import org.ntrujca.kernel.Factor;

/** A key's polynomial in the form that each backend wants, made on first use. Thread-safe. */
public abstract class Precomputed<T> {
  /** Replaced, never changed, so that readers need no lock. */
  private volatile Map<Backend, Factor<T>> factors = Map.of();

  private boolean wiped;

  /** Makes the factor. What it reads must be wiped only after {@link #wipe} has returned. */
  protected abstract Factor<T> prepare(Backend backend);

  public final Factor<T> get(Backend backend) {
    Factor<T> factor = factors.get(backend);
    return factor != null ? factor : add(backend);
  }

  /** Wipes every factor, and any that is made later. */
  public final synchronized void wipe() {
    wiped = true;
    for (Factor<T> factor : factors.values()) {
      factor.wipe();
    }
  }

  private synchronized Factor<T> add(Backend backend) {
    Factor<T> factor = factors.get(backend);
    if (factor == null) {
      factor = prepare(backend);
      if (wiped) {
        factor.wipe();
      }
      Map<Backend, Factor<T>> grown = new EnumMap<>(Backend.class);
      grown.putAll(factors);
      grown.put(backend, factor);
      factors = grown;
    }
    return factor;
  }
}
