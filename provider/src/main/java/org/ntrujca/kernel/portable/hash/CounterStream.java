package org.ntrujca.kernel.portable.hash;

import java.security.MessageDigest;
import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.Scratch;

/** H(Z || 0), H(Z || 1), ... by the JDK's digest, which has the CPU's help. */
public final class CounterStream {
  private CounterStream() {}

  public static void fill(Hash hash, byte[] z, int counterLength, byte[] stream, Scratch scratch) {
    byte[] input = scratch.bytes(z.length + counterLength);
    System.arraycopy(z, 0, input, 0, z.length);
    MessageDigest digest = hash.newDigest();
    try {
      for (int counter = 0, at = 0; at < stream.length; counter++, at += hash.length()) {
        input[input.length - 2] = (byte) (counter >> Byte.SIZE);
        input[input.length - 1] = (byte) counter;
        digest.update(input);
        hash.finish(digest, stream, at);
      }
    } finally {
      digest.reset(); // Erases its last block and its result.
    }
  }
}
