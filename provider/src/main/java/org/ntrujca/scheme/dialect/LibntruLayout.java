package org.ntrujca.scheme.dialect;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.scheme.sves.PairLayout;

/** The standard's pairs, except that a group starts with its low bit, and trit 2 stands for +2. */
final class LibntruLayout extends MirroredLayout {
  /** Three bytes hold eight groups, and each octal digit is one. */
  private static final int LOW_BITS = 011111111;

  private static final int WORD_BYTES = 3;

  LibntruLayout(Conversions conversions) {
    super(new PairLayout(conversions));
  }

  @Override
  public short[] lift(short[] trits, short[] scratch) {
    for (int i = 0; i < trits.length; i++) {
      scratch[i] = (short) (trits[i] + (3 & (trits[i] >> 15)));
    }
    return scratch;
  }

  /** A group that the end of the array cuts short lies in the spare bits, which are zero. */
  @Override
  void mirror(byte[] block) {
    for (int at = 0; at < block.length; at += WORD_BYTES) {
      int length = Math.min(WORD_BYTES, block.length - at);
      int word = 0;
      for (int k = 0; k < length; k++) {
        word |= (block[at + k] & 0xff) << (16 - 8 * k);
      }
      word = (word & LOW_BITS) << 2 | (word & (LOW_BITS << 1)) | ((word >> 2) & LOW_BITS);
      for (int k = 0; k < length; k++) {
        block[at + k] = (byte) (word >> (16 - 8 * k));
      }
    }
  }
}
