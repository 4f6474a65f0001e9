package org.ntrujca.kernel.portable;

import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.Hash;
import org.ntrujca.ring.Ring;

/** The kernel named {@code java}. */
public final class PortableKernel implements Kernel {
  public static final Kernel INSTANCE = new PortableKernel();

  private PortableKernel() {}

  @Override
  public Arithmetic arithmetic(Ring ring) {
    return new PortableArithmetic(ring);
  }

  @Override
  public Conversions conversions() {
    return PortableConversions.INSTANCE;
  }

  @Override
  public void sort(int[] words) {
    try (Scratch scratch = Scratch.borrow()) {
      SortingNetwork.sort(words, scratch);
    }
  }

  @Override
  public void hashHidingLength(Hash hash, byte[] head, int headLength, byte[] tail, byte[] digest) {
    try (Scratch scratch = Scratch.borrow()) {
      LengthHidingHash.hash(hash, head, headLength, tail, digest, scratch);
    }
  }

  @Override
  public void keyStream(byte[] key, int nonce, byte[] stream) {
    try (Scratch scratch = Scratch.borrow()) {
      KeyStream.fill(key, nonce, stream, scratch);
    }
  }
}
