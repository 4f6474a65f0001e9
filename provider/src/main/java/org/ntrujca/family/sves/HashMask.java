package org.ntrujca.family.sves;

import org.ntrujca.scheme.Workspace;

/**
 * MGF-TP-1, seeded with R modulo 4.
 *
 * @param modulo4 packs two bits of each coefficient
 * @param counterLength of the hash stream, in bytes
 */
public record HashMask(SvesSet set, Packing modulo4, int counterLength) implements Mask {
  /** The standard's. */
  public HashMask(SvesSet set) {
    this(set, new BitPacking(set.ring().n(), 2), Integer.BYTES);
  }

  @Override
  public short[] apply(short[] trits, int sign, short[] blinding, Workspace work) {
    byte[] seed = work.bytes(modulo4.length());
    modulo4.pack(work.conversions(), blinding, seed);
    byte[] stream = Seed.of(set.hash(), seed, work).hashAndExpand(set.maskBytes(), counterLength);
    short[] masked = work.copyOf(trits);
    work.require(work.conversions().addMask(stream, set.maskBytes(), sign, masked));
    return masked;
  }
}
