package org.ntrujca.ring;

/**
 * Polynomials of n coefficients modulo q, and their coefficient-wise operations, in constant time.
 * A result may share its array with an operand.
 *
 * @param q a power of two or a prime, from 3 to 2^14
 */
public record Ring(int n, int q, Shape shape) {
  /** The polynomial by which products are reduced. */
  public enum Shape {
    /** x^n - 1, of NTRUEncrypt and the NTRU KEM. */
    CYCLIC,
    /** x^n - x - 1, of NTRU Prime. */
    TRINOMIAL
  }

  /** Every kernel relies on these limits. One that has narrower ones checks those itself. */
  public Ring {
    if (n < 1 || q < 3 || q > 1 << 14 || !(Integer.bitCount(q) == 1 || Primes.isPrime(q))) {
      throw new IllegalArgumentException("No ring has " + n + " coefficients modulo " + q);
    }
  }

  public static Ring cyclic(int n, int q) {
    return new Ring(n, q, Shape.CYCLIC);
  }

  public static Ring trinomial(int n, int q) {
    return new Ring(n, q, Shape.TRINOMIAL);
  }

  /** The same polynomials with another modulus. */
  public Ring modulo(int modulus) {
    return modulus == q ? this : new Ring(n, modulus, shape);
  }

  public boolean hasPrimeModulus() {
    return q % 2 == 1;
  }

  /** The number of bits that a coefficient needs. */
  public int coefficientBits() {
    return Integer.SIZE - Integer.numberOfLeadingZeros(q - 1);
  }

  /** The number of bits in which formats store a position. */
  public int positionBits() {
    return Integer.SIZE - Integer.numberOfLeadingZeros(n);
  }

  public short[] zero() {
    return new short[n];
  }

  /** The representative of a coefficient in [-q/2, q/2). */
  public int centre(int coefficient) {
    return coefficient - (q & Masks.less((q - 1) / 2, coefficient));
  }

  /** The representative in [0, q) of a number in [-q, 2q). */
  public int normalise(int value) {
    int positive = value + (q & (value >> 31));
    return positive - (q & ~Masks.less(positive, q));
  }

  /**
   * The same for each coefficient. C2 vectorises a shift only of a lane that it has just loaded.
   */
  private void normalise(short[] a) {
    for (int i = 0; i < n; i++) {
      a[i] = (short) (a[i] - q + (q & (a[i] >> 15)));
    }
    for (int i = 0; i < n; i++) {
      a[i] = (short) (a[i] + (q & (a[i] >> 15)));
    }
  }

  /** sum = a + b, for an element a and coefficients of b in [-q, q]. */
  public void add(short[] a, short[] b, short[] sum) {
    if (hasPrimeModulus()) {
      for (int i = 0; i < n; i++) {
        sum[i] = (short) (a[i] + b[i]);
      }
      normalise(sum);
    } else {
      int lowBits = q - 1;
      for (int i = 0; i < n; i++) {
        sum[i] = (short) ((a[i] + b[i]) & lowBits);
      }
    }
  }

  /** difference = a - b, for an element a and coefficients of b in [-q, q]. */
  public void subtract(short[] a, short[] b, short[] difference) {
    if (hasPrimeModulus()) {
      for (int i = 0; i < n; i++) {
        difference[i] = (short) (a[i] - b[i]);
      }
      normalise(difference);
    } else {
      int lowBits = q - 1;
      for (int i = 0; i < n; i++) {
        difference[i] = (short) ((a[i] - b[i]) & lowBits);
      }
    }
  }

  /** sum = a + 3b, for elements a and b. */
  public void addTriple(short[] a, short[] b, short[] sum) {
    if (hasPrimeModulus()) {
      for (int i = 0; i < n; i++) {
        sum[i] = (short) normalise(normalise(a[i] + b[i]) + normalise(2 * b[i]));
      }
    } else {
      int lowBits = q - 1;
      for (int i = 0; i < n; i++) {
        sum[i] = (short) ((a[i] + 3 * b[i]) & lowBits);
      }
    }
  }
}
