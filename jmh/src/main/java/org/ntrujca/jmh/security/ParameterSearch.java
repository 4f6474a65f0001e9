package org.ntrujca.jmh.security;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.primes.Primes;

/** The NTRU Prime paper's search for parameters, for one prime p at a time. */
final class ParameterSearch {
  private static final int Q_BOUND = 20_000;
  private static final int LEAST_LEVEL = 128;

  private ParameterSearch() {}

  /** The weight is the greatest that keeps decryption from ever failing, up to two thirds of p. */
  static List<HybridEstimate> setsFor(int p) {
    return IntStream.range(p + 1, Q_BOUND)
        .parallel()
        .filter(q -> Primes.isPrime(q) && Trinomial.isIrreducible(p, q))
        .mapToObj(q -> new HybridEstimate(p, q, Math.min((q - 1) / 32, p / 3)))
        .filter(set -> set.t() > 0 && set.level() >= LEAST_LEVEL)
        .toList();
  }
}
