package org.ntrujca.family.sves.draft;

import org.ntrujca.family.sves.Packing;
import org.ntrujca.kernel.Conversions;

/** RE2OSP: each coefficient in whole bytes. */
record BytePacking(DraftSet set) implements Packing {
  @Override
  public int length() {
    return set.ciphertextLength();
  }

  @Override
  public void pack(Conversions conversions, short[] element, byte[] packed) {
    Octets.writeNumbers(element, set.coefficientBytes(), packed);
  }

  @Override
  public boolean unpack(Conversions conversions, byte[] packed, short[] element) {
    Octets.readNumbers(packed, 0, set.coefficientBytes(), element);
    int q = set.ring().q();
    for (short coefficient : element) {
      if (Short.toUnsignedInt(coefficient) >= q) {
        return false;
      }
    }
    return true;
  }
}
