package org.ntrujca.kernel.portable;

import java.util.Arrays;
import org.ntrujca.ring.Masks;

/**
 * Three bits as two trits, and back: eight groups, or three bytes, at a time. The tables are
 * constants that are read by shifting, which shows no index.
 */
final class TritPairs {
  private static final int GROUP_BITS = 3;
  private static final int STEP_GROUPS = 8;
  private static final int STEP_TRITS = 16;
  private static final int STEP_BYTES = 3;

  /** From the top, the pairs for 0 to 7, each as two signed numbers of two bits. */
  private static final int PAIRS = 0b0000_0001_0011_0100_0101_0111_1100_1101;

  /**
   * Hexadecimal digit 4a + b modulo 16, from the bottom, is the group of the pair (a, b). That of
   * (-1, -1) is 7 plus {@link #ILLEGAL}.
   */
  private static final long GROUPS = 0x2076_f000_0043_5010L;

  private static final int ILLEGAL = 8;

  private TritPairs() {}

  static void fromBits(byte[] block, short[] trits) {
    int groups = (trits.length - 1) / 2;
    int whole = groups / STEP_GROUPS * STEP_TRITS;
    int at = 0;
    for (int i = 0; i < whole; i += STEP_TRITS, at += STEP_BYTES) {
      writePairs(block, at, STEP_GROUPS, trits, i);
    }
    writePairs(block, at, groups % STEP_GROUPS, trits, whole);
    Arrays.fill(trits, 2 * groups, trits.length, (short) 0);
  }

  static int toBits(short[] trits, byte[] block) {
    int groups = (trits.length - 1) / 2;
    int whole = groups / STEP_GROUPS * STEP_TRITS;
    int at = 0;
    int seen = 0;
    for (int i = 0; i < whole; i += STEP_TRITS, at += STEP_BYTES) {
      seen |= writeGroups(trits, i, STEP_GROUPS, block, at);
    }
    seen |= writeGroups(trits, whole, groups % STEP_GROUPS, block, at);
    return Masks.isZero(seen & ILLEGAL);
  }

  private static void writePairs(byte[] block, int at, int groups, short[] trits, int i) {
    int bits = 0;
    for (int k = 0; k < bytesOf(groups); k++) {
      bits |= (block[at + k] & 0xff) << (24 - 8 * k);
    }
    for (int j = 0; j < groups; j++) {
      int group = (bits >>> (Integer.SIZE - GROUP_BITS * (j + 1))) & 7;
      int pair = PAIRS << (4 * group);
      trits[i + 2 * j] = (short) (pair >> 30);
      trits[i + 2 * j + 1] = (short) (pair << 2 >> 30);
    }
  }

  /** Returns the union of the table's entries, in its low four bits. */
  private static int writeGroups(short[] trits, int i, int groups, byte[] block, int at) {
    int seen = 0;
    int bits = 0;
    for (int j = 0; j < groups; j++) {
      int entry = (int) (GROUPS >>> (4 * (4 * trits[i + 2 * j] + trits[i + 2 * j + 1])));
      seen |= entry;
      bits |= (entry & 7) << (Integer.SIZE - GROUP_BITS * (j + 1));
    }
    for (int k = 0; k < bytesOf(groups); k++) {
      block[at + k] = (byte) (bits >>> (24 - 8 * k));
    }
    return seen;
  }

  private static int bytesOf(int groups) {
    return (GROUP_BITS * groups + 7) / 8;
  }
}
