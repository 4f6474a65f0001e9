package org.ntrujca.family.sves;

import java.security.ProviderException;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.Workspace;

/** Draws the polynomials of a key as the reference does: by IGF-2, each from a seed of its own. */
public final class KeySampler {
  /** No draw is discarded even half the time, unless the randomness repeats. */
  private static final int MAX_DRAWS = 160;

  private final SvesSet set;
  private final ByteSource random;
  private final Workspace work;
  private int draws;

  /** Serves one key. It gives up in the end, so its callers may loop until a draw suits them. */
  public KeySampler(SvesSet set, ByteSource random, Workspace work) {
    this.set = set;
    this.random = random;
    this.work = work;
  }

  /** A uniform polynomial of these weights, with the signs of {@link Signs#positiveFirst}. */
  public SparsePolynomial draw(Weights weights) {
    SparsePolynomial polynomial = work.sparse(weights);
    HashBlinding sampler = new HashBlinding(set);
    // Running out depends on no position more than another, so a retry adds no bias.
    while (draws++ < MAX_DRAWS) {
      if (sampler.fill(polynomial, freshSeed(), candidatesFor(weights), work) != 0) {
        return polynomial;
      }
    }
    throw repeatingRandomness();
  }

  public static ProviderException repeatingRandomness() {
    return new ProviderException("Key generation keeps failing: the SecureRandom repeats itself");
  }

  /** Of twice the set's security level. */
  private Seed freshSeed() {
    byte[] seed = work.bytes(2 * set.prefixLength());
    random.nextBytes(seed);
    return Seed.of(set.hash(), seed, work);
  }

  /**
   * The mean number of candidates needed, plus five deviations. With i positions taken, a candidate
   * is new with probability s = p·(n - i)/n, so the wait has mean 1/s and variance 1/s² - 1/s;
   * integrals over i bound both sums. Treating three parts as one only adds to the count.
   */
  private int candidatesFor(Weights weights) {
    int n = set.ring().n();
    int range = 1 << set.candidateBits();
    double p = (double) (range - range % n) / range;
    double left = n - weights.total();
    double mean = n / p * Math.log(n / left);
    double variance = (n / p) * (n / p) * (1 / left - 1.0 / n) - mean;
    return (int) Math.ceil(mean + 5 * Math.sqrt(variance));
  }
}
