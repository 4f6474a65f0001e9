package org.ntrujca.scheme;

import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Multiplier;

/**
 * The three ways to come by a key of one parameter set. Raw bytes are the key as the set's own
 * software stores it; they stay the caller's. A refusal names the cause and no secret.
 */
public interface Scheme {
  PrivateHalf generate(ByteSource random, Multiplier multiplier);

  /** The key that each source would give alone. A scheme may share work among them. */
  default List<? extends PrivateHalf> generateEach(
      List<? extends ByteSource> sources, Multiplier multiplier) {
    return sources.stream().map(source -> generate(source, multiplier)).toList();
  }

  PublicHalf importPublic(byte[] raw) throws InvalidKeySpecException;

  /**
   * Reads a private key and checks that its halves match.
   *
   * @param rawPublic needed if the format lacks h; otherwise it must be the key's own, if given
   */
  PrivateHalf importPrivate(byte[] raw, byte @Nullable [] rawPublic, Multiplier multiplier)
      throws InvalidKeySpecException;
}
