package org.ntrujca.kernel.portable.hash;

import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.Scratch;

/**
 * The compression function of a hash of FIPS 180-4, which {@code MessageDigest} does not expose.
 * Messages and states are bytes held in big-endian longs. An instance keeps its state in the
 * scratch.
 */
abstract class Compression {
  static Compression of(Hash hash, Scratch scratch) {
    return switch (hash) {
      case SHA1 -> Sha1.start(scratch);
      case SHA256 -> Sha256.start(scratch);
      case SHA512 -> Sha512.start(scratch);
    };
  }

  /** The length of a block in longs. The last eighth of the last block holds the bit length. */
  abstract int blockWords();

  /** Begins another message. */
  abstract void restart();

  /** Absorbs the block that starts at {@code message[from]}. */
  abstract void compress(long[] message, int from);

  /** Bytes 8i to 8i + 7 of the digest, if the latest block was the last. */
  abstract long digestWord(int i);

  static long join(int high, int low) {
    return (long) high << 32 | Integer.toUnsignedLong(low);
  }

  /** Reads a block of sixteen 32-bit words into the start of a schedule. */
  static void split(long[] message, int from, int[] schedule) {
    for (int i = 0; i < 8; i++) {
      schedule[2 * i] = (int) (message[from + i] >>> 32);
      schedule[2 * i + 1] = (int) message[from + i];
    }
  }
}
