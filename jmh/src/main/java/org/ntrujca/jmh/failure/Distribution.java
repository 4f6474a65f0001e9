package org.ntrujca.jmh.failure;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/**
 * A random integer that is symmetric about zero. The operands of every operation are independent.
 * Probabilities are only added and multiplied, so the far tails keep their relative precision.
 */
final class Distribution {
  /** About 2^-498. Dropping rarer values keeps the arrays short, and products from underflow. */
  private static final double NEGLIGIBLE = 1e-150;

  /** Of the values from -reach to reach. */
  private final double[] probabilities;

  private final int reach;

  private Distribution(double... all) {
    int dropped = 0;
    while (all[dropped] < NEGLIGIBLE) {
      dropped++;
    }
    probabilities = Arrays.copyOfRange(all, dropped, all.length - dropped);
    reach = probabilities.length / 2;
  }

  /** -1, 0 or 1, with this probability of not being 0. */
  static Distribution trit(double density) {
    return new Distribution(density / 2, 1 - density, density / 2);
  }

  Distribution plus(Distribution other) {
    return combine(other, reach + other.reach, Integer::sum);
  }

  Distribution times(Distribution other) {
    return combine(other, reach * other.reach, (a, b) -> a * b);
  }

  Distribution times(int factor) {
    return combine(trit(1), reach * factor, (a, sign) -> a * sign * factor);
  }

  /** The sum of so many independent copies. */
  Distribution sumOf(int count) {
    if (count == 0) {
      return trit(0);
    }
    Distribution half = sumOf(count / 2);
    Distribution even = half.plus(half);
    return count % 2 == 0 ? even : even.plus(this);
  }

  /** The probability of a value outside [-bound, bound). */
  double outside(int bound) {
    double sum = 0;
    for (int value = -reach; value <= reach; value++) {
      if (value < -bound || value >= bound) {
        sum += probabilities[reach + value];
      }
    }
    return sum;
  }

  private Distribution combine(Distribution other, int newReach, IntBinaryOperator operation) {
    double[] result = new double[2 * newReach + 1];
    for (int a = -reach; a <= reach; a++) {
      for (int b = -other.reach; b <= other.reach; b++) {
        result[newReach + operation.applyAsInt(a, b)] +=
            probabilities[reach + a] * other.probabilities[other.reach + b];
      }
    }
    return new Distribution(result);
  }
}
