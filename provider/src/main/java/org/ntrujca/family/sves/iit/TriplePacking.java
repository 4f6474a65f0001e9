package org.ntrujca.family.sves.iit;

import java.security.MessageDigest;
import org.ntrujca.scheme.Workspace;

/**
 * The paper's packing of F, in constant time: the trits x, y, z become the five-bit code (x + 1) +
 * 3(y + 1) + 9(z + 1). Zeros fill the last triple.
 */
final class TriplePacking {
  private static final int CODE_BITS = 5;
  private static final int CODE_OF_ZEROS = 1 + 3 + 9;

  private final int triples;

  TriplePacking(int n) {
    triples = (n + 2) / 3;
  }

  int length() {
    return (triples * CODE_BITS + 7) / 8;
  }

  byte[] pack(short[] trits, Workspace work) {
    short[] filled = work.shorts(3 * triples);
    System.arraycopy(trits, 0, filled, 0, trits.length);
    short[] codes = work.shorts(triples);
    for (int i = 0; i < triples; i++) {
      int value = filled[3 * i] + 3 * filled[3 * i + 1] + 9 * filled[3 * i + 2];
      codes[i] = (short) (CODE_OF_ZEROS + value);
    }
    byte[] packed = work.bytes(length());
    work.conversions().pack(codes, CODE_BITS, packed);
    return packed;
  }

  /** Returns false if packing gives these bytes for no trits. */
  boolean unpack(byte[] packed, short[] trits, Workspace work) {
    short[] codes = work.shorts(triples);
    work.conversions().unpack(packed, CODE_BITS, codes);
    for (int i = 0; i < trits.length; i++) {
      int rest = codes[i / 3];
      int third = (rest * 11) >> 5; // rest div 3, for every rest below 32
      trits[i] = (short) (rest - 3 * third - 1);
      codes[i / 3] = (short) third;
    }
    // Packing again exposes a code above 26, filling that is not zero, and spare bits.
    return MessageDigest.isEqual(pack(trits, work), packed);
  }
}
