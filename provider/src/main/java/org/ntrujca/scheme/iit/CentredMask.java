package org.ntrujca.scheme.iit;

import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Wipe;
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
    Wipe.all(centred);
    mask.wipe();
  }
}
