package org.ntrujca.family.sves.dialect;

import org.ntrujca.family.sves.Mask;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Workspace;

/** Bouncy Castle's mask: each trit is one less than the standard's. */
record ShiftedMask(Mask standard) implements Mask {
  @Override
  public short[] apply(short[] trits, int sign, short[] blinding, Workspace work) {
    Ring ternary = work.ring().modulo(3);
    short[] shifted = work.zero();
    for (int i = 0; i < shifted.length; i++) {
      shifted[i] = (short) ternary.centre(ternary.normalise(trits[i] - sign));
    }
    return standard.apply(shifted, sign, blinding, work);
  }
}
