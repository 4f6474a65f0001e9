package org.ntrujca.scheme.sves;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.ring.Masks;

/** The standard's layout: three bits to each pair of trits, and a last trit of zero. */
public final class PairLayout implements Layout {
  private final Conversions conversions;

  public PairLayout(Conversions conversions) {
    this.conversions = conversions;
  }

  @Override
  public int hide(byte[] block, Mask mask, short[] blinding, short[] trits) {
    conversions.bitsToTrits(block, trits);
    return mask.apply(blinding, Mask.ADD, trits);
  }

  @Override
  public int reveal(short[] trits, Mask mask, short[] blinding, byte[] block) {
    int valid = mask.apply(blinding, Mask.SUBTRACT, trits);
    valid &= conversions.tritsToBits(trits, block); // C4
    valid &= Masks.isZero(trits[trits.length - 1]); // C5
    return valid;
  }
}
