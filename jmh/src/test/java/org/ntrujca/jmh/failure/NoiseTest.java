package org.ntrujca.jmh.failure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.ring.Weights;

class NoiseTest {
  private final Random random = new Random(1);

  /** As Cheng, Großschädl, Rønne and Ryan quote them. */
  @ParameterizedTest
  @CsvSource({"ees743ep1, -112", "ees439ep1, -195"})
  void theNormalApproximationGivesThePublishedRates(String name, int published) {
    assertEquals(published, new Noise(set(name)).log2NormalRate(), 0.5);
  }

  /** About 1,000 wraps are expected, which chance moves by 4%, or 0.06 bits. */
  @ParameterizedTest
  @ValueSource(strings = {"ees401ep1", "ees401ep2"})
  void theEstimateMatchesACountOfWrapsAtASmallModulus(String name) {
    EessSet set = set(name);
    int q = 360;
    int trials = 3000;
    int wraps = 0;
    for (int trial = 0; trial < trials; trial++) {
      int[] m = random.ints(set.ring().n(), -1, 2).toArray();
      int[] rg = timesSparse(set.weights(), flat(m.length, 2 * set.dg() + 1));
      int[] fm = timesSparse(set.weights(), m);
      for (int i = 0; i < m.length; i++) {
        int coefficient = 3 * (rg[i] + fm[i]) + m[i];
        wraps += coefficient < -q / 2 || coefficient >= q / 2 ? 1 : 0;
      }
    }
    double counted = Math.log((double) wraps / trials) / Math.log(2);
    assertEquals(counted, new Noise(set, q).log2Rate(), 0.2);
  }

  /** r and F have 76 terms each, so a coefficient reaches 457 with all 153 trits at 1. */
  @Test
  void theLastModulusThatCanWrapDoesSoInOneWay() {
    EessSet set = set("ees659ep1");
    assertFalse(new Noise(set, 2 * 458).canWrap());
    Noise noise = new Noise(set, 2 * 457);
    assertTrue(noise.canWrap());
    double rate = 659 * Math.pow(439.0 / 659 / 2, 76) * Math.pow(1.0 / 3, 77);
    assertEquals(Math.log(rate) / Math.log(2), noise.log2Rate(), 1e-9);
  }

  /** Multiplies by a new polynomial P1·P2 + P3. */
  private int[] timesSparse(Weights weights, int[] dense) {
    int n = dense.length;
    int[] inner = addProduct(flat(n, weights.second()), dense, new int[n]);
    int[] outer = addProduct(flat(n, weights.first()), inner, new int[n]);
    return addProduct(flat(n, weights.third()), dense, outer);
  }

  private static int[] addProduct(int[] sparse, int[] dense, int[] sum) {
    int n = sum.length;
    for (int i = 0; i < n; i++) {
      for (int j = 0; sparse[i] != 0 && j < n; j++) {
        sum[i + j < n ? i + j : i + j - n] += sparse[i] * dense[j];
      }
    }
    return sum;
  }

  /** Has as many 1s as -1s, or one more. */
  private int[] flat(int n, int weight) {
    int[] trits = new int[n];
    for (int placed = 0; placed < weight; ) {
      int position = random.nextInt(n);
      if (trits[position] == 0) {
        trits[position] = placed++ % 2 == 0 ? 1 : -1;
      }
    }
    return trits;
  }

  private static EessSet set(String name) {
    return (EessSet) ParameterSets.named(name);
  }
}
