package org.ntrujca.scheme.sves;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.SvesSet;
import org.ntrujca.ring.Wipe;

/** MGF-TP-1, seeded with R modulo 4. */
public final class HashMask implements Mask {
  private final Conversions conversions;
  private final Packing seedPacking;
  private final int maskBytes;
  private final HashStream stream;
  private final byte[] seed;

  public HashMask(SvesSet set, Conversions conversions, Packing seedPacking) {
    this(set, conversions, seedPacking, Integer.BYTES);
  }

  public HashMask(SvesSet set, Conversions conversions, Packing seedPacking, int counterLength) {
    this.conversions = conversions;
    this.seedPacking = seedPacking;
    this.maskBytes = set.maskBytes();
    this.stream = new HashStream(set.hash(), maskBytes, counterLength);
    this.seed = new byte[seedPacking.length()];
  }

  @Override
  public int apply(short[] blinding, int sign, short[] trits) {
    seedPacking.pack(conversions, blinding, seed);
    return conversions.addMask(stream.hashAndExpand(seed), maskBytes, sign, trits);
  }

  @Override
  public void wipe() {
    Wipe.all(seed);
    stream.wipe();
  }
}
