package org.ntrujca.scheme;

import java.util.Arrays;
import org.ntrujca.kernel.Kernel;

/**
 * The random bytes of one operation, expanded from a 256-bit seed. A {@code SecureRandom} would
 * take longer over the 3 KB of an encapsulation than all the rest of it does.
 *
 * <p>Request i gets the ChaCha20 stream with nonce i. AES would be no faster on JDK 17, whose key
 * schedule also indexes tables with the key.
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
    Arrays.fill(seed, (byte) 0);
  }
}
