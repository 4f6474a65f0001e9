package org.ntrujca.kernel.portable.codec;

import org.ntrujca.ring.Masks;

/**
 * Three bits as two trits, and back: eight groups, or three bytes, at a time. The tables are
 * constants that are read by shifting, which shows no index.
 */
public final class TritPairs {
  private static final int GROUP_BITS = 3;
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

  public static void fromBits(byte[] block, short[] trits) {
    int paired = (trits.length - 1) & ~1;
    int i = 0;
    for (int at = 0; i < paired - STEP_TRITS; i += STEP_TRITS, at += STEP_BYTES) {
      int bits = block[at] << 16 | (block[at + 1] & 0xff) << 8 | (block[at + 2] & 0xff);
      for (int j = STEP_TRITS - 2; j >= 0; j -= 2, bits >>= GROUP_BITS) {
        writePair(bits, trits, i + j);
      }
    }
    long rest = BitFields.bitsFrom(block, GROUP_BITS * i / 2);
    for (; i < paired; i += 2) {
      rest = Long.rotateLeft(rest, GROUP_BITS);
      writePair((int) rest, trits, i);
    }
    trits[paired] = 0;
    trits[trits.length - 1] = 0;
  }

  public static int toBits(short[] trits, byte[] block) {
    int paired = (trits.length - 1) & ~1;
    int seen = 0;
    int i = 0;
    int at = 0;
    for (; i < paired - STEP_TRITS; i += STEP_TRITS, at += STEP_BYTES) {
      int bits = 0;
      for (int j = 0; j < STEP_TRITS; j += 2) {
        int entry = entryOf(trits, i + j);
        seen |= entry;
        bits = bits << GROUP_BITS | (entry & 7);
      }
      block[at] = (byte) (bits >> 16);
      block[at + 1] = (byte) (bits >> 8);
      block[at + 2] = (byte) bits;
    }
    int rest = 0;
    for (int shift = Integer.SIZE - GROUP_BITS; i < paired; i += 2, shift -= GROUP_BITS) {
      int entry = entryOf(trits, i);
      seen |= entry;
      rest |= (entry & 7) << shift;
    }
    for (; Byte.SIZE * at < GROUP_BITS * paired / 2; at++, rest <<= Byte.SIZE) {
      block[at] = (byte) (rest >>> 24);
    }
    return Masks.isZero(seen & ILLEGAL);
  }

  /** The group is the low three bits: a shift ignores the rest of its count. */
  private static void writePair(int group, short[] trits, int i) {
    int pair = PAIRS << (4 * group);
    trits[i] = (short) (pair >> 30);
    trits[i + 1] = (short) (pair << 2 >> 30);
  }

  /** The pair's entry in {@link #GROUPS}, in the low four bits. */
  private static int entryOf(short[] trits, int i) {
    return (int) (GROUPS >>> (4 * (4 * trits[i] + trits[i + 1])));
  }
}
