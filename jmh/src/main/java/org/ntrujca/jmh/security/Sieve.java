package org.ntrujca.jmh.security;

/** The cost of finding a shortest vector in dimension b, under three assumptions. */
enum Sieve {
  CLASSICAL(Bits.lg(1.5) / 2),
  QUANTUM(0.265),

  /** The size of a sieve's list, below which no sieve is expected to go. */
  PLAUSIBLE(0.2075);

  private final double bitsPerDimension;

  Sieve(double bitsPerDimension) {
    this.bitsPerDimension = bitsPerDimension;
  }

  double bits(int b) {
    return bitsPerDimension * b;
  }
}
