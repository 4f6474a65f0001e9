package org.ntrujca.jmh;

import java.util.Arrays;
import java.util.OptionalInt;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;

/** Bailey's method with two rotations in each pass, for a binary r and a q that divides 2^16. */
public class TwoAtATime implements LabMultiplier {
  private char[] twice;
  private int q;

  @Override
  public void load(Ring ring, short[] h) {
    if (ring.hasPrimeModulus() || ring.n() >= 2048) {
      throw new IllegalArgumentException("q must be a power of two, and N below 2048");
    }
    q = ring.q();
    twice = new char[3 * h.length]; // h, h again, and zeros to pair with an odd term
    for (int i = 0; i < 2 * h.length; i++) {
      twice[i] = (char) h[i % h.length];
    }
  }

  @Override
  public void multiply(SparsePolynomial r, short[] product) {
    int n = product.length;
    short[] terms = r.terms();
    Arrays.fill(product, (short) 0);
    for (int i = 0; i < terms.length; i += 2) {
      add(product, n - terms[i], i + 1 < terms.length ? n - terms[i + 1] : 2 * n);
    }
    for (int k = 0; k < n; k++) {
      product[k] = (short) (product[k] & (q - 1));
    }
  }

  /** JDK 17 vectorises this only from char[] to short[], and with offsets that it sees bounded. */
  private void add(short[] sum, int first, int second) {
    for (int k = 0; k < sum.length; k++) {
      sum[k] = (short) (sum[k] + twice[k + (first & 4095)] + twice[k + (second & 4095)]);
    }
  }

  @Override
  public OptionalInt countAdditions(SparsePolynomial r) {
    return OptionalInt.of(r.terms().length);
  }
}
