package org.ntrujca.family.sves.draft;

import org.ntrujca.family.sves.Mask;
import org.ntrujca.family.sves.Seed;
import org.ntrujca.scheme.Workspace;

/** The paper's H: N bits of MGF1, seeded with R modulo 2. */
record BitMask(DraftSet set) implements Mask {
  /** Takes its bits eight to a number. Modulo 2, the sign makes no difference. */
  @Override
  public short[] apply(short[] octets, int sign, short[] blinding, Workspace work) {
    byte[] z = work.bytes(set.maskBytes());
    Octets.writeNumbers(Octets.ofBits(blinding, work), 1, z);
    byte[] stream = Seed.of(set.hash(), z, work).expand(set.maskBytes());
    short[] masked = work.shorts(octets.length);
    for (int i = 0; i < masked.length; i++) {
      masked[i] = (short) (octets[i] ^ (stream[i] & 0xff));
    }
    masked[masked.length - 1] &= (short) ((1 << (blinding.length % Byte.SIZE)) - 1);
    return masked;
  }
}
