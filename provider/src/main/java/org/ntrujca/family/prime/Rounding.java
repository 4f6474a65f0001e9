package org.ntrujca.family.prime;

import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Workspace;

/**
 * The coefficients c of a <i>rounded</i> polynomial are the multiples of 3 in [-u, u]. It is held
 * as its digits (c + u)/3.
 *
 * <p>The JIT vectorises these loops only while they stay in 16 bits and shift straight after a
 * load. That is why each function takes several passes.
 */
final class Rounding {
  /** 3 · 43691 = 1 (mod 2^16), so this divides a multiple of 3 exactly. */
  private static final short INVERSE_OF_3 = (short) 43691;

  private Rounding() {}

  /** How many values a digit can take. */
  static int radix(Ring ring) {
    return (ring.q() + 2) / 3;
  }

  /** The digits of Round(a): each centred coefficient, less its centred residue modulo 3. */
  static short[] round(short[] a, Workspace work) {
    int q = work.ring().q();
    int u = q / 2;
    short[] residues = work.trits(a, q);
    short[] digits = work.zero();
    for (int i = 0; i < digits.length; i++) {
      digits[i] = (short) (a[i] - (u + 1));
    }
    for (int i = 0; i < digits.length; i++) {
      digits[i] = (short) (digits[i] + (q & (digits[i] >> 15))); // the centred coefficient, plus u
    }
    for (int i = 0; i < digits.length; i++) {
      digits[i] = (short) ((digits[i] - residues[i]) * INVERSE_OF_3);
    }
    return digits;
  }

  /** The element k·c, from the digits of c, for k up to 3. */
  static short[] multiple(int k, short[] digits, Workspace work) {
    int q = work.ring().q();
    int threeK = 3 * k;
    int ku = k * (q / 2);
    short[] kc = work.zero();
    for (int i = 0; i < kc.length; i++) {
      kc[i] = (short) (threeK * digits[i] - ku); // in (-2q, 2q)
    }
    for (int i = 0; i < kc.length; i++) {
      kc[i] = (short) (kc[i] + ((2 * q) & (kc[i] >> 15)) - q); // in [-q, q)
    }
    for (int i = 0; i < kc.length; i++) {
      kc[i] = (short) (kc[i] + (q & (kc[i] >> 15)));
    }
    return kc;
  }
}
