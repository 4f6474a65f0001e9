package org.ntrujca.jca;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.scheme.PublicHalf;
import org.ntrujca.scheme.RawKey;
import org.ntrujca.spec.NtruParameterSpec;

/** A scheme's public key as a JCA key. Two are equal if their sets and raw bytes are. */
final class JcaPublicKey implements NtruPublicKey {
  private static final long serialVersionUID = 1;

  private final transient PublicHalf half;

  JcaPublicKey(PublicHalf half) {
    this.half = half;
  }

  PublicHalf half() {
    return half;
  }

  @Override
  public NtruParameterSpec getParams() {
    return NtruParameterSpec.forName(half.set().name());
  }

  @Override
  public String getAlgorithm() {
    return half.set().algorithm();
  }

  @Override
  public String getFormat() {
    return "X.509";
  }

  @Override
  public byte[] getEncoded() {
    return KeyEncoding.encodePublic(new RawKey(half.set(), half.raw()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return StandIn.unwrap(other) instanceof JcaPublicKey key
        && half.set().name().equals(key.half.set().name())
        && Arrays.equals(half.raw(), key.half.raw());
  }

  /** That of Bouncy Castle's keys, since a {@link StandIn} equals those too. */
  @Override
  public int hashCode() {
    return org.bouncycastle.util.Arrays.hashCode(half.raw());
  }

  @Override
  public String toString() {
    return getAlgorithm() + " public key, " + half.set().name();
  }

  private Object writeReplace() {
    return new SerializedKey(false, getEncoded());
  }

  private void readObject(ObjectInputStream unused) throws InvalidObjectException {
    throw new InvalidObjectException("A key is serialised as its encoding");
  }
}
