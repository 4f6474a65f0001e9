package org.ntrujca.family.sves.iit;

import org.ntrujca.family.sves.Mask;
import org.ntrujca.scheme.Workspace;

/** Centres R before a mask reads it modulo 4. With an odd q the representative matters. */
record CentredMask(Mask standard) implements Mask {
  @Override
  public short[] apply(short[] trits, int sign, short[] blinding, Workspace work) {
    return standard.apply(trits, sign, work.centred(blinding, work.ring().q()), work);
  }
}
