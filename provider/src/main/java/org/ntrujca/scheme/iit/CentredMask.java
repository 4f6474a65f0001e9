package org.ntrujca.scheme.iit;

import java.util.Arrays;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.sves.Mask;

/** Centres R before a mask reads it modulo 4. With an odd q the representative matters. */
final class CentredMask implements Mask {
  private final Ring ring;
  private final Mask mask;
  private final short[] centred;

  CentredMask(Ring ring, Mask mask) {
    this.ring = ring;
    this.mask = mask;
    this.centred = ring.zero();
  }

  @Override
  public int apply(short[] blinding, int sign, short[] trits) {
    for (int i = 0; i < centred.length; i++) {
      centred[i] = (short) ring.centre(blinding[i]);
    }
    return mask.apply(centred, sign, trits);
  }

  @Override
  public void wipe() {
    Arrays.fill(centred, (short) 0);
    mask.wipe();
  }
}
