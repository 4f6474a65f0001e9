package org.ntrujca.family.sves.draft;

import org.ntrujca.family.sves.Mask;
import org.ntrujca.family.sves.Seed;
import org.ntrujca.scheme.Workspace;

/** The paper's H: N bits of MGF1, seeded with R modulo 2. */
record BitMask(DraftSet set) implements Mask {
  /** Modulo 2, the sign makes no difference. */
  @Override
  public short[] apply(short[] bits, int sign, short[] blinding, Workspace work) {
    byte[] z = work.bytes(set.maskBytes());
    Octets.writeBits(blinding, z);
    short[] masked = work.copyOf(bits);
    Octets.addBits(Seed.of(set.hash(), z, work).expand(set.maskBytes()), masked);
    return masked;
  }
}
