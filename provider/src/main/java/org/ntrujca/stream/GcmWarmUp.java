package org.ntrujca.stream;

import java.security.GeneralSecurityException;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.ntrujca.kernel.Primitives;

/**
 * Brings the JDK's GCM up to speed. HotSpot uses the CPU's AES and carry-less instructions only in
 * methods that have been called thousands of times. With whole chunks that takes over 100 MB, at a
 * fiftieth of the speed; with single blocks of zeros it takes milliseconds.
 */
final class GcmWarmUp {
  /** Several times the optimising compiler's threshold, which rises while it is busy. */
  private static final int CALLS = 30_000;

  private static final AtomicBoolean DONE = new AtomicBoolean();

  private GcmWarmUp() {}

  static void once() throws GeneralSecurityException {
    if (DONE.getAndSet(true)) {
      return;
    }
    Cipher gcm = Primitives.aesGcm();
    gcm.init(
        Cipher.ENCRYPT_MODE,
        new SecretKeySpec(new byte[32], "AES"),
        new GCMParameterSpec(128, new byte[12]));
    byte[] block = new byte[16];
    byte[] discarded = new byte[2 * block.length];
    for (int i = 0; i < CALLS; i++) {
      gcm.update(block, 0, block.length, discarded);
    }
  }
}
