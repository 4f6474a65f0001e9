package org.ntrujca.jmh.leak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WelchTest {
  private final Random random = new Random(1);

  @Test
  void equalDistributionsPass() {
    assertFalse(Welch.worst(timings(0), timings(0)).leaks());
  }

  /** Without cropping, the interrupts would bury a shift a hundred times as large. */
  @Test
  void aTwentiethOfTheNoiseIsFoundAmongInterrupts() {
    Welch welch = Welch.worst(timings(5), timings(0));
    assertTrue(welch.leaks());
    assertEquals(5, welch.difference(), 2);
  }

  private double[] timings(int shift) {
    return IntStream.generate(
            () -> {
              int interrupt = random.nextInt(100) == 0 ? random.nextInt(1_000_000) : 0;
              return 5000 + shift + (int) (100 * random.nextGaussian()) + interrupt;
            })
        .limit(100_000)
        .asDoubleStream()
        .toArray();
  }
}
