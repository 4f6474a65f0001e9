package org.ntrujca.jca;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.PublicHalf;
import org.ntrujca.stream.Keyring;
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

  static Opener opener(@Nullable Key key, MultiplierChoice choice) throws InvalidKeyException {
    PrivateHalf half = Keys.privateHalf(key, choice);
    return new Opener(List.of(half), choice.forSet(half.set()));
  }

  public static Keyring keyring(
      Collection<? extends @Nullable Key> keys, MultiplierChoice choice, byte[] aad)
      throws InvalidKeyException {
    List<PrivateHalf> halves = new ArrayList<>();
    for (Key key : keys) {
      halves.add(Keys.privateHalf(key, choice));
    }
    return new Keyring(halves, choice::forSet, aad);
  }
}
