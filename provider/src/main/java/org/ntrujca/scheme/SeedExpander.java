package org.ntrujca.scheme;

import org.ntrujca.kernel.Kernel;
import org.ntrujca.ring.Wipe;

/**
 * The random bytes of one operation, expanded from a 256-bit seed. A {@code SecureRandom} would
 * take longer over the 3 KB of an encapsulation than all the rest of it does.
 *
 * <p>Request i gets the ChaCha20 stream with nonce i: the JDK's on {@code java}, the kernel's own
 * on {@code avx2}. The JDK's AES-CTR would be fast enough for both, but on JDK 17 its key schedule
 * indexes tables with the key, even with AES instructions, and this key determines the secret.
 */
public final class SeedExpander implements ByteSource, AutoCloseable {
  private final byte[] seed = new byte[Kernel.STREAM_KEY_LENGTH];
  private final Kernel kernel;
  private int requests;

  /** Draws the seed, with one request. */
  public SeedExpander(ByteSource random, Backend backend) {
    kernel = backend.kernel();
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
