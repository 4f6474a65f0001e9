package org.ntrujca.scheme.sves;

import java.security.MessageDigest;
import java.util.Arrays;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.SvesSet;
import org.ntrujca.ring.Wipe;

/** The seed of r: {@code identifier || message || salt || prefix of the public key}. */
abstract class BlockSeed implements Seed {
  private static final int IDENTIFIER_LENGTH = 3;

  private final int saltLength;

  /** The identifier and the message, of which {@link #headLength} bytes count. */
  final byte[] head;

  int headLength;

  /** The salt and the prefix. */
  final byte[] tail;

  private BlockSeed(SvesPublicKey key) {
    SvesSet set = key.set();
    saltLength = set.saltLength();
    head = new byte[IDENTIFIER_LENGTH + set.maxMessageLength()];
    for (int i = 0; i < IDENTIFIER_LENGTH; i++) {
      head[i] = (byte) (set.identifier() >> (Byte.SIZE * (IDENTIFIER_LENGTH - 1 - i)));
    }
    tail = new byte[saltLength + set.prefixLength()];
    System.arraycopy(key.prefix(), 0, tail, saltLength, set.prefixLength());
  }

  /** Becomes the seed for this block. */
  final Seed of(MessageBlock block) {
    block.copyMessageField(head, IDENTIFIER_LENGTH);
    headLength = IDENTIFIER_LENGTH + block.length();
    block.copySalt(tail);
    return this;
  }

  final void wipe() {
    Wipe.range(head, IDENTIFIER_LENGTH, head.length);
    Wipe.range(tail, 0, saltLength);
    headLength = 0;
  }

  /** For encryption, where the caller has already shown the message's length. */
  static final class OfPublicLength extends BlockSeed {
    private final MessageDigest digest;

    OfPublicLength(SvesPublicKey key) {
      super(key);
      digest = key.set().hash().newDigest();
    }

    @Override
    public void hash(byte[] suffix, byte[] output) {
      digest.update(head, 0, headLength);
      digest.update(tail);
      digest.update(suffix);
      HashStream.finish(digest, output, 0);
    }
  }

  /** For decryption, where the length that a forged ciphertext yields depends on the key. */
  static final class OfSecretLength extends BlockSeed {
    private final SvesSet set;
    private final Kernel kernel;

    OfSecretLength(SvesPublicKey key, Kernel kernel) {
      super(key);
      this.set = key.set();
      this.kernel = kernel;
    }

    @Override
    public void hash(byte[] suffix, byte[] output) {
      if (suffix.length == 0) {
        kernel.hashHidingLength(set.hash(), head, headLength, tail, output);
        return;
      }
      byte[] rest = Arrays.copyOf(tail, tail.length + suffix.length);
      System.arraycopy(suffix, 0, rest, tail.length, suffix.length);
      kernel.hashHidingLength(set.hash(), head, headLength, rest, output);
      Wipe.all(rest);
    }
  }
}
