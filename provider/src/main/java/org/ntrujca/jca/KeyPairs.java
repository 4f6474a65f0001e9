package org.ntrujca.jca;

import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.scheme.CipherSet;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.SeedExpander;

/** Makes key pairs, for the generator and the facade. */
public final class KeyPairs {
  /** A larger batch would share little more, and would outgrow the processor's caches. */
  private static final int BATCH = 32;

  private KeyPairs() {}

  public static KeyPair generate(
      ParameterSet set, MultiplierChoice choice, @Nullable SecureRandom random) {
    return generate(set, 1, choice, random).get(0);
  }

  /** The same pairs as so many single calls would give. */
  public static List<KeyPair> generate(
      ParameterSet set, int count, MultiplierChoice choice, @Nullable SecureRandom random) {
    if (count < 0) {
      throw new InvalidParameterException("The number of key pairs cannot be " + count);
    }
    List<KeyPair> pairs = new ArrayList<>();
    while (pairs.size() < count) {
      int size = Math.min(BATCH, count - pairs.size());
      for (PrivateHalf half : batch(set, size, new Randomness(random), choice.forSet(set))) {
        JcaPrivateKey key = new JcaPrivateKey(half);
        pairs.add(new KeyPair(key.getPublicKey(), key));
      }
    }
    return pairs;
  }

  /**
   * A KEM's key expands a seed of its own. A cipher's reads the caller's bytes, so known answers
   * replay.
   */
  private static List<? extends PrivateHalf> batch(
      ParameterSet set, int size, Randomness random, Multiplier multiplier) {
    if (set instanceof CipherSet) {
      return set.scheme().generateEach(Collections.nCopies(size, random), multiplier);
    }
    List<SeedExpander> seeds = new ArrayList<>(size);
    try {
      while (seeds.size() < size) {
        seeds.add(new SeedExpander(random, multiplier));
      }
      return set.scheme().generateEach(seeds, multiplier);
    } finally {
      seeds.forEach(SeedExpander::close);
    }
  }
}
