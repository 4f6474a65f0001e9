package org.ntrujca.scheme.draft;

import java.util.Arrays;
import org.ntrujca.scheme.sves.Layout;
import org.ntrujca.scheme.sves.Mask;

/** m = M xor mask, one bit to each coefficient. The block's bytes beyond N bits stay zero. */
final class BitLayout implements Layout {
  @Override
  public int hide(byte[] block, Mask mask, short[] blinding, short[] m) {
    Arrays.fill(m, (short) 0);
    Octets.addBits(block, m);
    return mask.apply(blinding, Mask.ADD, m);
  }

  @Override
  public int reveal(short[] m, Mask mask, short[] blinding, byte[] block) {
    int valid = mask.apply(blinding, Mask.SUBTRACT, m);
    Octets.writeBits(m, block);
    return valid;
  }
}
