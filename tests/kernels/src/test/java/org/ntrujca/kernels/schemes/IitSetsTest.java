package org.ntrujca.kernels.schemes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.family.sves.iit.IitSet;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Schoolbook;
import org.ntrujca.ring.Ring;

/** What the manual says of the twelve rings. */
class IitSetsTest {
  static final List<IitSet> SETS = IitSet.ALL.stream().filter(IitSet::isPlain).toList();

  private static final Ring FLAWED = Ring.trinomial(463, 6529);

  @ParameterizedTest
  @FieldSource("SETS")
  void theWeightIsTheLargestWithWhichDecryptionCannotFail(IitSet set) {
    assertThat(set.t()).isEqualTo(Math.min((set.ring().q() - 3) / 48, set.ring().n() / 3));
  }

  /** Rabin's test. As n is prime, a field has x^(q^n) = x, and x^q - x has an inverse. */
  @ParameterizedTest
  @FieldSource("SETS")
  void everyRingButTheFlawedOneIsAField(IitSet set) {
    Ring ring = set.ring();
    boolean isField =
        Arrays.equals(frobeniusLessX(ring, ring.n()), ring.zero())
            && Schoolbook.isInvertible(ring, frobeniusLessX(ring, 1));
    assertThat(isField).isEqualTo(!ring.equals(FLAWED));
  }

  @Test
  void theFlawedModulusHasAFactorOfDegree5() {
    assertThat(Schoolbook.isInvertible(FLAWED, frobeniusLessX(FLAWED, 1))).isTrue();
    assertThat(Schoolbook.isInvertible(FLAWED, frobeniusLessX(FLAWED, 5))).isFalse();
  }

  /** x^(q^k) - x: the product of all irreducible polynomials whose degree divides k. */
  private static short[] frobeniusLessX(Ring ring, int k) {
    short[] x = ring.zero();
    x[1] = 1;
    short[] power = x;
    for (int i = 0; i < k; i++) {
      power = power(ring, power, ring.q());
    }
    ring.subtract(power, x, power);
    return power;
  }

  private static short[] power(Ring ring, short[] base, int exponent) {
    if (exponent == 1) {
      return base;
    }
    Backend fastest = Backend.AVX2.isAvailable() ? Backend.AVX2 : Backend.JAVA;
    Arithmetic arithmetic = fastest.kernel().arithmetic(ring);
    short[] result = ring.zero();
    if (exponent % 2 == 0) {
      short[] root = power(ring, base, exponent / 2);
      arithmetic.multiply(root, root.clone(), result);
    } else {
      arithmetic.multiply(power(ring, base, exponent - 1), base, result);
    }
    return result;
  }
}
