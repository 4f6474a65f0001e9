package org.ntrujca.stream;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import org.ntrujca.kernel.Primitives;

/**
 * AES-256-GCM for the chunks of one message. A nonce holds the chunk's number, which fixes the
 * order, and a flag for the last chunk, which fixes the end.
 */
final class ChunkCipher {
  static final int PLAIN_LENGTH = 65_536;
  static final int TAG_LENGTH = 16;
  static final int SEALED_LENGTH = PLAIN_LENGTH + TAG_LENGTH;

  private static final int NONCE_LENGTH = 12;

  /** The number has 11 bytes. Its top three stay 0: 2^63 chunks are 2^79 bytes. */
  private static final int NUMBER_AT = NONCE_LENGTH - 1 - Long.BYTES;

  /** After this many chunks, a message is likely to repay {@link GcmWarmUp}. */
  private static final int LONG_MESSAGE = 8;

  private final Cipher gcm = Primitives.aesGcm();
  private final WipeableKey key;
  private long number;

  /** Takes ownership of the key. */
  ChunkCipher(byte[] key) {
    this.key = new WipeableKey(key);
  }

  /** The number of the next chunk, from 0. */
  long number() {
    return number;
  }

  void seal(ByteBuffer chunk, boolean last, ByteBuffer out) {
    try {
      apply(Cipher.ENCRYPT_MODE, chunk, last, out, chunk.remaining() + TAG_LENGTH);
    } catch (GeneralSecurityException e) {
      throw unusable(e);
    }
  }

  /** Whether the chunk, which must hold a tag, is authentic. If not, it leaves no plaintext. */
  boolean open(ByteBuffer chunk, boolean last, ByteBuffer out) {
    int start = out.position();
    int length = chunk.remaining() - TAG_LENGTH;
    try {
      apply(Cipher.DECRYPT_MODE, chunk, last, out, length);
      return true;
    } catch (AEADBadTagException e) {
      // GCM may decrypt before it compares, and does not promise to clear up.
      Chunker.takeBack(out, start, length);
      return false;
    } catch (GeneralSecurityException e) {
      throw unusable(e);
    }
  }

  /**
   * Overwrites the round keys. The mode must be encryption: to refuse a repeated nonce, the JDK
   * keeps the last key that encrypted until another does.
   */
  void wipe() {
    key.wipe();
    try {
      gcm.init(Cipher.ENCRYPT_MODE, key, nonce(true));
    } catch (GeneralSecurityException e) {
      throw unusable(e);
    }
  }

  /**
   * Shows GCM only the part of the output that the chunk fills. That of JDK 25 treats all of a
   * buffer as its own: it moves the mark, zeroes it on failure, and copies it if it fears overlap.
   */
  private void apply(int mode, ByteBuffer chunk, boolean last, ByteBuffer out, int outputLength)
      throws GeneralSecurityException {
    gcm.init(mode, key, nonce(last));
    gcm.doFinal(chunk, out.slice(out.position(), outputLength));
    out.position(out.position() + outputLength);
    if (++number == LONG_MESSAGE) {
      GcmWarmUp.once();
    }
  }

  private GCMParameterSpec nonce(boolean last) {
    ByteBuffer nonce = ByteBuffer.allocate(NONCE_LENGTH).position(NUMBER_AT);
    nonce.putLong(number).put((byte) (last ? 1 : 0));
    return new GCMParameterSpec(Byte.SIZE * TAG_LENGTH, nonce.array());
  }

  private static ProviderException unusable(GeneralSecurityException cause) {
    return new ProviderException("NTRUStream needs AES-256-GCM: " + cause.getMessage(), cause);
  }
}
