package org.ntrujca.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.ring.Ring;

/** The test of a public key catches those that hide nothing, and no true one. */
class RandomLookingTest {
  static List<Ring> rings() {
    return ParameterSets.all().stream().map(ParameterSet::ring).distinct().toList();
  }

  @ParameterizedTest
  @MethodSource("rings")
  void aMultipleOfASmallPolynomialIsRefusedWhateverIsAddedToAllOfIt(Ring ring) {
    Random random = new Random(1);
    for (int factor : new int[] {0, 1, 2, 3, ring.q() / 2, 101}) {
      for (int bound : new int[] {1, 10, 30}) {
        int offset = factor % 2 * random.nextInt(ring.q());
        assertRefused(ring, i -> offset + factor * random.nextInt(-bound, bound + 1), "too few");
      }
    }
  }

  @Test
  void coefficientsOfOneParityAreRefusedModuloAPowerOfTwo() {
    Random random = new Random(1);
    assertRefused(Ring.cyclic(743, 2048), i -> 4 * random.nextInt(512), "parity");
    assertRefused(Ring.cyclic(743, 2048), i -> 2 * random.nextInt(1024) + 1, "parity");
  }

  /** There are C(q, k) ways to pick k values, and n draws stay within them with chance (k/q)^n. */
  @ParameterizedTest
  @MethodSource("rings")
  void aUniformKeyIsRefusedLessThanOnceIn2To200(Ring ring) {
    int k = Math.min(ring.n(), ring.q()) / 3;
    double logChance = ring.n() * Math.log((double) k / ring.q());
    for (int i = 0; i < k; i++) {
      logChance += Math.log((double) (ring.q() - i) / (i + 1));
    }

    assertThat(logChance / Math.log(2)).isLessThan(-200);
    assertRefused(ring, i -> i % k, "too few");
    assertThatNoException()
        .isThrownBy(() -> RawKeys.requireRandomLooking(ring, element(ring, i -> i % (k + 1))));
  }

  private static void assertRefused(Ring ring, IntUnaryOperator coefficient, String cause) {
    assertThatThrownBy(() -> RawKeys.requireRandomLooking(ring, element(ring, coefficient)))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }

  private static short[] element(Ring ring, IntUnaryOperator coefficient) {
    short[] h = ring.zero();
    for (int i = 0; i < h.length; i++) {
      h[i] = (short) Math.floorMod(coefficient.applyAsInt(i), ring.q());
    }
    return h;
  }
}
