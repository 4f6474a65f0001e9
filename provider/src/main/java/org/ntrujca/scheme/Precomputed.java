package org.ntrujca.scheme;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Multiplier;

/**
 * A key's polynomial in the form that each multiplier wants. Thread-safe.
 *
 * <p>A factor is over ten times as large as its key, and takes about as long to make as to use. So
 * the first few uses each make their own. Later ones share one that is kept, but only softly: no
 * number of keys can fill the heap with factors.
 */
public final class Precomputed<T> {
  /** How many uses of a key leave it as small as it was. */
  public static final int USES_WITHOUT_KEEPING = 3;

  private final Function<Multiplier, Factor<T>> preparation;

  /** Replaced, never changed, so that readers need no lock. */
  private volatile Map<Multiplier, SoftReference<Factor<T>>> factors = Map.of();

  /** Those since a factor was last kept. */
  private int uses;

  private boolean wiped;

  /** What the preparation reads must be wiped only after {@link #wipe} has returned. */
  public Precomputed(Function<Multiplier, Factor<T>> preparation) {
    this.preparation = preparation;
  }

  /** The factor for one operation. It may never be wiped, so the polynomial must be public. */
  public Factor<T> get(Multiplier multiplier) {
    Factor<T> factor = kept(multiplier);
    return factor != null ? factor : prepare(multiplier);
  }

  /** The factor of a secret polynomial, for one operation. */
  public Loan<T> lend(Multiplier multiplier) {
    return new Loan<>(this, multiplier, get(multiplier));
  }

  /** Closing it wipes the factor, unless that is kept. */
  public record Loan<T>(Precomputed<T> owner, Multiplier multiplier, Factor<T> factor)
      implements AutoCloseable {
    @Override
    @SuppressWarnings("ReferenceEquality") // It asks whether this very factor is shared.
    public void close() {
      if (factor != owner.kept(multiplier)) {
        factor.wipe();
      }
    }
  }

  /** Wipes every factor, and any that is made later. */
  public synchronized void wipe() {
    wiped = true;
    for (SoftReference<Factor<T>> reference : factors.values()) {
      Factor<T> factor = reference.get();
      if (factor != null) {
        factor.wipe();
      }
    }
  }

  private @Nullable Factor<T> kept(Multiplier multiplier) {
    SoftReference<Factor<T>> reference = factors.get(multiplier);
    return reference == null ? null : reference.get();
  }

  private synchronized Factor<T> prepare(Multiplier multiplier) {
    Factor<T> factor = kept(multiplier);
    if (factor != null) {
      return factor;
    }
    factor = preparation.apply(multiplier);
    if (wiped) {
      factor.wipe();
    }
    if (++uses > USES_WITHOUT_KEEPING) {
      Map<Multiplier, SoftReference<Factor<T>>> grown = new HashMap<>(factors);
      grown.put(multiplier, new SoftReference<>(factor));
      factors = grown;
      uses = 0;
    }
    return factor;
  }
}
