package org.ntrujca.kernel.portable.sample;

import org.ntrujca.kernel.Scratch;
import org.ntrujca.kernel.portable.codec.Coefficients;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Words;

/** MGF-TP-1: five trits from each byte below 3^5, without showing which bytes were dropped. */
public final class TritMask {
  private static final int DIGITS = 5;
  private static final int FIRST_DROPPED = 243;
  private static final int PER_WORD = Compactor.WORD_BITS / Byte.SIZE;

  private static final long ALL_DROPPED = -1;

  /** 242 in each byte of a word. */
  private static final long ALL_TWOS = 0xf2f2_f2f2_f2f2L;

  private TritMask() {}

  public static int add(byte[] stream, int count, int sign, short[] trits, Scratch scratch) {
    int needed = (trits.length + DIGITS - 1) / DIGITS;
    byte[] bytes = scratch.bytes(Math.max(count, needed) + Long.BYTES);
    System.arraycopy(stream, 0, bytes, 0, count);
    Words.put(bytes, count, ALL_DROPPED);

    Compactor compactor = new Compactor(Byte.SIZE * count, Byte.SIZE * needed, scratch);
    for (int at = 0; at < count; at += PER_WORD) {
      sift(bytes, at, compactor);
    }
    int enough = compactor.finish();

    // To subtract, this adds the digits 2 - d of 242 - byte, and then 1.
    int subtract = sign >> 31;
    for (int word = 0; word * PER_WORD < needed; word++) {
      long kept = (ALL_TWOS & subtract) + sign * compactor.word(word);
      Words.put(bytes, word * PER_WORD, Long.reverseBytes(kept));
    }
    addQuotients(bytes, trits);
    Coefficients.reduceToTrits(trits, -subtract);
    compactor.wipe();
    return enough;
  }

  private static void sift(byte[] bytes, int at, Compactor compactor) {
    long survivors = 0;
    int bits = 0;
    for (int i = 0; i < PER_WORD; i++) {
      int value = bytes[at + i] & 0xff;
      int kept = Masks.less(value, FIRST_DROPPED);
      survivors |= (long) (value & kept) << bits;
      bits += Byte.SIZE & kept;
    }
    compactor.add(survivors, bits);
  }

  /** Digit k of a byte is congruent to byte / 3^k, so that quotient is added whole. */
  private static void addQuotients(byte[] bytes, short[] trits) {
    int next = 0;
    int at = 0;
    for (; at < trits.length - DIGITS; at += DIGITS) {
      int quotient = bytes[next++] & 0xff;
      for (int k = 0; k < DIGITS; k++, quotient = third(quotient)) {
        trits[at + k] = (short) (trits[at + k] + quotient);
      }
    }
    for (int quotient = bytes[next] & 0xff; at < trits.length; at++, quotient = third(quotient)) {
      trits[at] = (short) (trits[at] + quotient);
    }
  }

  /** Exact below 512, since 171 = (2^9 + 1) / 3. */
  private static int third(int x) {
    return (x * 171) >> 9;
  }
}
