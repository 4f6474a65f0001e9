package org.ntrujca.jca;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.PublicHalf;
import org.ntrujca.stream.Opener;
import org.ntrujca.stream.Sealer;

/** The two directions of {@code NTRUStream} under a JCA key, for the cipher and the facade. */
public final class Streams {
  private Streams() {}

  public static Sealer sealer(
      @Nullable Key key, MultiplierChoice choice, @Nullable SecureRandom random)
      throws InvalidKeyException {
    PublicHalf half = Keys.publicHalf(key);
    Keys.refuseWeak(half);
    return new Sealer(half, choice.forSet(half.set()), new Randomness(random));
  }

  public static Opener opener(@Nullable Key key, MultiplierChoice choice)
      throws InvalidKeyException {
    PrivateHalf half = Keys.privateHalf(key, choice);
    return new Opener(half, choice.forSet(half.set()));
  }
}
