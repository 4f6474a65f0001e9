package org.ntrujca.scheme;

import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Wipe;

/**
 * The random bytes of one operation, expanded from a 256-bit seed. A {@code SecureRandom} would
 * take longer over the 3 KB of an encapsulation than all the rest of it does.
 *
 * <p>Request i gets the ChaCha20 stream with nonce i, from the kernel's own code. The seed
 * determines the secret, so no provider's cipher sees it.
 */
public final class SeedExpander implements ByteSource, AutoCloseable {
  private final byte[] seed = new byte[Kernel.STREAM_KEY_LENGTH];
  private final Kernel kernel;
  private int requests;

  /** Draws the seed, with one request. */
  public SeedExpander(ByteSource random, Multiplier multiplier) {
    kernel = multiplier.kernel();
    random.nextBytes(seed);
  }

  @Override
  public void nextBytes(byte[] bytes) {
    kernel.keyStream(seed, requests++, bytes);
  }

  /** Wipes the seed. No request may follow. */
  @Override
  public void close() {
    Wipe.all(seed);
  }
}
