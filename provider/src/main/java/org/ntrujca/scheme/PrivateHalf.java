package org.ntrujca.scheme;

import java.lang.invoke.VarHandle;
import java.security.InvalidKeyException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.ring.Wipe;

/**
 * A valid private key: a {@link DecryptionKey} or a {@link DecapsulationKey}. Thread-safe.
 *
 * <p>Destruction takes no lock. It raises a flag and then wipes, so an operation that finds the
 * flag still down when it has finished has read only the true key.
 */
public abstract class PrivateHalf {
  private final byte[] raw;
  private volatile boolean destroyed;

  /** A key copies what it keeps, so that its maker can work in memory that is wiped. */
  protected PrivateHalf(byte[] raw) {
    this.raw = raw.clone();
  }

  public abstract PublicHalf publicHalf();

  /** Erases what the subclass holds, its precomputation included. */
  protected abstract void wipe();

  public final ParameterSet set() {
    return publicHalf().set();
  }

  /** Whether {@link #raw} is enough to import this key again. */
  public boolean rawHoldsPublicHalf() {
    return true;
  }

  /** A copy of the key as the set's own software stores it. */
  public final byte[] raw() throws InvalidKeyException {
    byte[] copy = raw.clone();
    requireIntact(copy);
    return copy;
  }

  public final void destroy() {
    destroyed = true;
    VarHandle.storeStoreFence();
    Wipe.all(raw);
    wipe();
  }

  public final boolean isDestroyed() {
    VarHandle.loadLoadFence();
    return destroyed;
  }

  /** To be called after an operation's last read of the key, before it shows any outcome. */
  public final void requireIntact() throws InvalidKeyException {
    if (isDestroyed()) {
      throw new InvalidKeyException("The private key has been destroyed");
    }
  }

  /** As {@link #requireIntact()}, wiping a result that must not be released. */
  public final void requireIntact(byte @Nullable [] result) throws InvalidKeyException {
    try {
      requireIntact();
    } catch (InvalidKeyException e) {
      if (result != null) {
        Wipe.all(result);
      }
      throw e;
    }
  }
}
