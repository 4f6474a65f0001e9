package org.ntrujca.jmh.security;

import static java.lang.Math.log;
import static java.util.Comparator.comparingDouble;
import static org.ntrujca.jmh.security.Bits.lg;
import static org.ntrujca.jmh.security.Bits.lgChoose;

import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Core-SVP, as in section 3.2 of Dai, Whyte and Zhang: find the least block size b at which lattice
 * reduction reveals the key, and charge for one sieve in dimension b. Lengths are compared by their
 * natural logarithms.
 */
final class CoreSvp {
  /** Below this, the formula for the quality of a reduced basis does not hold. */
  static final int LEAST_BLOCK = 50;

  /**
   * An attack that works.
   *
   * @param m how many of the key's n equations it uses
   * @param zeros how many coefficients of the secret it bets to be zero
   * @param repetitions the bits that its chance of failing adds
   */
  record Attack(int b, int m, int zeros, double repetitions) {
    double bits(Sieve sieve) {
      return sieve.bits(b) + repetitions;
    }
  }

  private CoreSvp() {}

  /**
   * The key is the one short vector of a lattice, in which the secret is scaled up to the error.
   * Nothing is returned if no block size finds it.
   *
   * @param vs the variance of each of the secret's n coefficients
   * @param ve that of the error's
   */
  static Optional<Attack> primal(int n, int q, double vs, double ve) {
    for (int b = LEAST_BLOCK; b <= 2 * n; b++) {
      double projectedKey = log(ve * b) / 2;
      double delta = logRootHermite(b);
      for (int m = Math.max(1, b - n); m <= n; m++) {
        int d = n + m;
        double volume = m * log(q) + n * log(ve / vs) / 2;
        if (projectedKey <= (2 * b - d - 1) * delta + volume / d) {
          return Optional.of(new Attack(b, m, 0, 0));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Short vectors of the dual lattice tell the key from random. One sieve yields many, and is
   * repeated if they are too few. Secret and error both have the variance v.
   */
  static Optional<Attack> dual(int n, int q, double v, Sieve sieve) {
    return IntStream.rangeClosed(LEAST_BLOCK, 2 * n)
        .mapToObj(b -> dualWithBlock(n, q, v, b))
        .min(comparingDouble(attack -> attack.bits(sieve)));
  }

  /** The best m is the one that gives the shortest vectors. */
  private static Attack dualWithBlock(int n, int q, double v, int b) {
    double delta = logRootHermite(b);
    int m =
        IntStream.rangeClosed(Math.max(1, b - n), n)
            .boxed()
            .min(comparingDouble(each -> (n + each) * delta + n * log(q) / (n + each)))
            .orElseThrow();
    double y = Math.exp((n + m) * delta + n * log(q) / (n + m)) * Math.sqrt(v) / q;
    double vectorsNeeded = 4 * Math.PI * Math.PI * y * y / log(2);
    return new Attack(b, m, 0, Math.max(0, vectorsNeeded - Sieve.PLAUSIBLE.bits(b)));
  }

  /**
   * The primal attack as NTRU Prime's submission to round 3 has it. It also bets that z
   * coefficients are zero in one of the p rotations of f, whose weight is w.
   */
  static Optional<Attack> primalWithBet(int p, int q, int w, Sieve sieve) {
    return IntStream.rangeClosed(0, Math.min(20, p - w))
        .boxed()
        .flatMap(
            z ->
                IntStream.iterate(40, m -> m <= p, m -> m + 10)
                    .boxed()
                    .flatMap(m -> bet(p, q, w, z, m).stream()))
        .min(comparingDouble(attack -> attack.bits(sieve)));
  }

  private static Optional<Attack> bet(int p, int q, int w, int z, int m) {
    double scale = Math.sqrt(2.0 * p / (3 * w));
    int d = p - z + m;
    double keySquared = w * scale * scale + 2.0 * m / 3;
    double volume = m * log(q) + (p - z) * log(scale);
    double oneRotation = Math.pow(2, lgChoose(p - z, w) - lgChoose(p, w));
    double anyRotation = -Math.expm1(p * Math.log1p(-Math.min(1, oneRotation)));
    return IntStream.rangeClosed(LEAST_BLOCK, m)
        .filter(b -> log(keySquared * b / d) / 2 <= (2 * b - d) * logRootHermite(b) + volume / d)
        .mapToObj(b -> new Attack(b, m, z, -lg(anyRotation)))
        .findFirst();
  }

  /** The logarithm of the root Hermite factor that reduction with this block size reaches. */
  static double logRootHermite(int b) {
    return (log(Math.PI * b) / b + log(b / (2 * Math.PI * Math.E))) / (2 * b - 2);
  }
}
