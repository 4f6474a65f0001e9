package org.ntrujca.scheme.sves;

import java.security.MessageDigest;
import java.security.ProviderException;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.SvesSet;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.ByteSource;

/** Draws the polynomials of a key as the reference does: by IGF-2, each from a seed of its own. */
public final class KeySampler implements Seed {
  /** No step of key generation fails even half the time, unless its randomness repeats. */
  public static final int MAX_ATTEMPTS = 128;

  private final SvesSet set;
  private final Conversions conversions;
  private final ByteSource random;
  private final MessageDigest digest;

  public KeySampler(SvesSet set, Conversions conversions, ByteSource random) {
    this.set = set;
    this.conversions = conversions;
    this.random = random;
    this.digest = set.hash().newDigest();
  }

  /** A uniform polynomial of these weights, with the signs of {@link Signs#positiveFirst}. */
  public SparsePolynomial draw(Weights weights) {
    SparsePolynomial polynomial = new SparsePolynomial(weights);
    Blinding sampler = new HashBlinding(set, conversions, candidatesFor(weights));
    try {
      // Running out depends on no position more than another, so a retry adds no bias.
      for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        if (sampler.sample(this, polynomial) != 0) {
          return polynomial;
        }
      }
      throw repeatingRandomness();
    } finally {
      sampler.wipe();
    }
  }

  public static ProviderException repeatingRandomness() {
    return new ProviderException("Key generation keeps failing: the SecureRandom repeats itself");
  }

  /** Hashes a fresh seed, of twice the set's security level. */
  @Override
  public void hash(byte[] suffix, byte[] output) {
    byte[] seed = new byte[2 * set.prefixLength()];
    random.nextBytes(seed);
    digest.update(seed);
    digest.update(suffix);
    Wipe.all(seed);
    HashStream.finish(digest, output, 0);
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
