package org.ntrujca.ring;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SparsePolynomialTest {
  private static final int N = 11;

  /** Three parts of two terms, with the same positions in each. */
  private static short[] terms() {
    return new short[] {0, N - 1, 0, N - 1, 0, (short) (N - 1 | SparsePolynomial.NEGATIVE)};
  }

  @Test
  void partsMayShareAPosition() {
    assertThat(verdict(terms())).isEqualTo(Masks.TRUE);
  }

  @Test
  void noTermMayLieOutsideTheRingOrOnAnotherOfItsPart() {
    for (int i = 0; i < terms().length; i++) {
      for (int bad : new int[] {N, terms()[i ^ 1], terms()[i ^ 1] ^ SparsePolynomial.NEGATIVE}) {
        short[] terms = terms();
        terms[i] = (short) bad;
        assertThat(verdict(terms)).as("term %d is %d", i, bad).isZero();
      }
    }
  }

  private static int verdict(short[] terms) {
    return new SparsePolynomial(new Weights(2, 2, 2), terms).isWellFormed(N);
  }
}
