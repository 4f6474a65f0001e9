package org.ntrujca.jca;

import java.io.InvalidObjectException;
import java.io.Serializable;
import java.security.spec.InvalidKeySpecException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.ring.Wipe;

/**
 * The serial form of a key. Unlike {@code KeyRep}, it opens without an installed provider. The
 * names of this class and its fields are a stored format.
 */
final class SerializedKey implements Serializable {
  private static final long serialVersionUID = 1;

  private final boolean isPrivate;

  /** DER; null only in a forged stream. */
  private final byte @Nullable [] encoded;

  SerializedKey(boolean isPrivate, byte[] encoded) {
    this.isPrivate = isPrivate;
    this.encoded = encoded;
  }

  private Object readResolve() throws InvalidObjectException {
    if (encoded == null) {
      throw new InvalidObjectException("The serialised key is empty");
    }
    try {
      return isPrivate
          ? Keys.decodePrivate(encoded, MultiplierChoice.byDefault())
          : Keys.decodePublic(encoded);
    } catch (InvalidKeySpecException e) {
      InvalidObjectException refusal = new InvalidObjectException(e.getMessage());
      refusal.initCause(e);
      throw refusal;
    } finally {
      Wipe.all(encoded); // The stream keeps every array that it has read.
    }
  }
}
