package org.ntrujca.family.sves.dialect;

import org.ntrujca.family.sves.PairLayout;
import org.ntrujca.scheme.Workspace;

/** The standard's pairs, except that a group starts with its low bit, and trit 2 stands for +2. */
final class LibntruLayout extends MirroredLayout {
  /** Three bytes hold eight groups, and each octal digit is one. */
  private static final int LOW_BITS = 011111111;

  private static final int WORD_BYTES = 3;

  LibntruLayout() {
    super(new PairLayout());
  }

  @Override
  public short[] lift(short[] masked, Workspace work) {
    return work.element(masked, 3);
  }

  /** A group that the end of the array cuts short lies in the spare bits, which are zero. */
  @Override
  byte[] mirror(byte[] block, Workspace work) {
    byte[] mirrored = work.bytes(block.length);
    for (int at = 0; at < block.length; at += WORD_BYTES) {
      int length = Math.min(WORD_BYTES, block.length - at);
      int word = 0;
      for (int k = 0; k < length; k++) {
        word |= (block[at + k] & 0xff) << (16 - 8 * k);
      }
      word = (word & LOW_BITS) << 2 | (word & (LOW_BITS << 1)) | ((word >> 2) & LOW_BITS);
      for (int k = 0; k < length; k++) {
        mirrored[at + k] = (byte) (word >> (16 - 8 * k));
      }
    }
    return mirrored;
  }
}
