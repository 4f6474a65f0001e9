package org.ntrujca.kernel.portable;

import org.ntrujca.ring.Masks;

/** MGF-TP-1: five trits from each byte below 3^5, without showing which bytes were dropped. */
final class TritMask {
  private static final int DIGITS = 5;
  private static final int FIRST_DROPPED = 243;
  private static final int PER_WORD = Sieve.WORD_BITS / Byte.SIZE;
  private static final int WORD_DIGITS = DIGITS * PER_WORD;

  /** 242 in each byte of a word. */
  private static final long ALL_TWOS = 0xf2f2_f2f2_f2f2L;

  /** 2^16 / 3^k, rounded up. The error of under 242 / 2^16 cannot change a quotient. */
  private static final int[] RECIPROCALS = {65536, 21846, 7282, 2428, 810};

  private TritMask() {}

  static int add(byte[] stream, int count, int sign, short[] trits) {
    Sieve sieve = new Sieve(Byte.SIZE * count, Byte.SIZE * ((trits.length + DIGITS - 1) / DIGITS));
    int whole = count - count % PER_WORD;
    for (int i = 0; i < whole; i += PER_WORD) {
      sift(stream, i, PER_WORD, sieve);
    }
    if (whole < count) {
      sift(stream, whole, count - whole, sieve);
    }
    int enough = sieve.finish();
    addDigits(sieve, sign, trits);
    sieve.wipe();
    return enough;
  }

  private static void sift(byte[] stream, int from, int count, Sieve sieve) {
    long survivors = 0;
    int bits = 0;
    for (int i = 0; i < count; i++) {
      int value = stream[from + i] & 0xff;
      int kept = Masks.less(value, FIRST_DROPPED);
      survivors |= (long) (value & kept) << bits;
      bits += Byte.SIZE & kept;
    }
    sieve.add(survivors, bits);
  }

  /** To subtract, adds the digits 2 - d of 242 - byte, and then 1. */
  private static void addDigits(Sieve sieve, int sign, short[] trits) {
    int subtract = sign >> 31;
    int whole = trits.length - trits.length % WORD_DIGITS;
    int word = 0;
    for (int at = 0; at < whole; at += WORD_DIGITS) {
      long bytes = (ALL_TWOS & subtract) + sign * sieve.word(word++);
      for (int j = 0; j < PER_WORD; j++) {
        addQuotients(bytes >>> (Byte.SIZE * j), DIGITS, trits, at + DIGITS * j);
      }
    }
    long bytes = (ALL_TWOS & subtract) + sign * sieve.word(word);
    for (int at = whole; at < trits.length; at += DIGITS, bytes >>>= Byte.SIZE) {
      addQuotients(bytes, Math.min(DIGITS, trits.length - at), trits, at);
    }
    Coefficients.reduceToTrits(trits, -subtract);
  }

  /** Digit k of the lowest byte is congruent to byte / 3^k, so that quotient is added whole. */
  private static void addQuotients(long bytes, int digits, short[] trits, int at) {
    int value = (int) bytes & 0xff;
    for (int k = 0; k < digits; k++) {
      trits[at + k] = (short) (trits[at + k] + (value * RECIPROCALS[k] >> 16));
    }
  }
}
