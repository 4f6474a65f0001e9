package org.ntrujca.scheme.dialect;

import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.sves.Mask;

/** Bouncy Castle's mask: each trit is one less than the standard's. */
final class ShiftedMask implements Mask {
  private final Ring ternary;
  private final Mask standard;

  ShiftedMask(Ring ring, Mask standard) {
    this.ternary = ring.modulo(3);
    this.standard = standard;
  }

  @Override
  public int apply(short[] blinding, int sign, short[] trits) {
    for (int i = 0; i < trits.length; i++) {
      trits[i] = (short) ternary.centre(ternary.normalise(trits[i] - sign));
    }
    return standard.apply(blinding, sign, trits);
  }

  @Override
  public void wipe() {
    standard.wipe();
  }
}
