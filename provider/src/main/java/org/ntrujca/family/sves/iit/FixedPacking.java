package org.ntrujca.family.sves.iit;

import org.ntrujca.family.sves.BitPacking;
import org.ntrujca.family.sves.Packing;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.ring.Ring;

/** The paper's first method: each coefficient in as many bits as q has. */
final class FixedPacking implements Packing {
  private final int q;
  private final Packing bits;

  FixedPacking(Ring ring) {
    q = ring.q();
    bits = new BitPacking(ring.n(), ring.coefficientBits());
  }

  @Override
  public int length() {
    return bits.length();
  }

  @Override
  public void pack(Conversions conversions, short[] element, byte[] packed) {
    bits.pack(conversions, element, packed);
  }

  @Override
  public boolean unpack(Conversions conversions, byte[] packed, short[] element) {
    return bits.unpack(conversions, packed, element) && isReduced(element);
  }

  private boolean isReduced(short[] element) {
    int signs = 0;
    for (short coefficient : element) {
      signs |= q - 1 - coefficient;
    }
    return signs >= 0;
  }
}
