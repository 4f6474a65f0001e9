package org.ntrujca.scheme.sves;

import java.security.DigestException;
import java.security.MessageDigest;
import java.security.ProviderException;
import org.ntrujca.params.Hash;
import org.ntrujca.ring.Wipe;

/** A fixed number of the blocks H(Z || 0), H(Z || 1), ..., with a big-endian counter. */
public final class HashStream {
  /**
   * How many streams one {@code MessageDigest} makes. If the JDK's has ever run without its
   * intrinsic, as it does while the JVM warms up, it keeps a message schedule that each reset must
   * clear. A successor is a tenth faster.
   */
  private static final int STREAMS_PER_DIGEST = 4096;

  private final Hash hash;
  private final int blockLength;
  private final byte[] input;
  private final byte[] blocks;
  private MessageDigest digest;
  private int streams;

  /** Makes a stream of at least {@code length} bytes, in fewer than 2^16 blocks. */
  public HashStream(Hash hash, int length) {
    this(hash, length, Integer.BYTES);
  }

  HashStream(Hash hash, int length, int counterLength) {
    this.hash = hash;
    digest = hash.newDigest();
    blockLength = hash.length();
    input = new byte[blockLength + counterLength];
    blocks = new byte[(length + blockLength - 1) / blockLength * blockLength];
  }

  /** Returns the stream for Z, in a buffer that the next call overwrites. */
  public byte[] expand(byte[] z) {
    System.arraycopy(z, 0, input, 0, blockLength);
    return expand();
  }

  /** As {@link #expand(byte[])} with Z = H(seed). */
  byte[] hashAndExpand(byte[] seed) {
    digest.update(seed);
    finish(digest, input, 0);
    return expand();
  }

  public void wipe() {
    Wipe.all(input);
    Wipe.all(blocks);
  }

  /**
   * Writes a digest where there is room for it, and erases the hash. Left alone, the JDK's would
   * keep its last block and its result until the next use.
   */
  public static void finish(MessageDigest digest, byte[] output, int offset) {
    try {
      digest.digest(output, offset, output.length - offset);
      digest.reset();
    } catch (DigestException e) {
      throw new ProviderException(e);
    }
  }

  private byte[] expand() {
    for (int counter = 0; counter * blockLength < blocks.length; counter++) {
      input[input.length - 2] = (byte) (counter >> 8);
      input[input.length - 1] = (byte) counter;
      digest.update(input);
      finish(digest, blocks, counter * blockLength);
    }
    if (++streams % STREAMS_PER_DIGEST == 0) {
      digest = hash.newDigest();
    }
    return blocks;
  }
}
