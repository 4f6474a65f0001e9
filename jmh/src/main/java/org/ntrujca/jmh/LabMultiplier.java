package org.ntrujca.jmh;

import java.util.OptionalInt;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;

/**
 * A method for the product r·h, as {@link MultiplierBenchmark} times it. To time your own,
 * implement this in a public class with a constructor that takes nothing, and give the class's name
 * as the multiplier. An instance is loaded once, and serves one thread.
 */
public interface LabMultiplier {
  /**
   * Takes h, as N coefficients in [0, q), and prepares whatever a key could keep. It is not timed.
   *
   * @throws IllegalArgumentException with the reason, if the method does not serve the ring
   */
  void load(Ring ring, short[] h);

  /** Overwrites the product with the N coefficients of r·h, each in [0, q). Leaves r as it is. */
  void multiply(SparsePolynomial r, short[] product);

  /** How many additions of whole polynomials that product takes, if the method counts them. */
  default OptionalInt countAdditions(SparsePolynomial r) {
    return OptionalInt.empty();
  }
}
