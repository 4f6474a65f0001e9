package org.ntrujca.jca;

import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.RawKey;
import org.ntrujca.spec.NtruParameterSpec;

/**
 * A scheme's private key as a JCA key. Two are equal if their sets and raw bytes are; a destroyed
 * one equals only itself.
 */
final class JcaPrivateKey implements NtruPrivateKey {
  private static final long serialVersionUID = 1;

  private final transient PrivateHalf half;
  private final transient JcaPublicKey publicKey;

  JcaPrivateKey(PrivateHalf half) {
    this.half = half;
    this.publicKey = new JcaPublicKey(half.publicHalf());
  }

  PrivateHalf half() {
    return half;
  }

  @Override
  public NtruPublicKey getPublicKey() {
    return publicKey;
  }

  @Override
  public NtruParameterSpec getParams() {
    return publicKey.getParams();
  }

  @Override
  public String getAlgorithm() {
    return publicKey.getAlgorithm();
  }

  @Override
  public String getFormat() {
    return "PKCS#8";
  }

  @Override
  public byte[] getEncoded() {
    try {
      return encode();
    } catch (InvalidKeyException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  @Override
  public void destroy() {
    half.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return half.isDestroyed();
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // It asks whether they are this very key.
  public boolean equals(@Nullable Object other) {
    return StandIn.unwrap(other) instanceof JcaPrivateKey key
        && (half == key.half || (publicKey.equals(key.publicKey) && hasSameSecret(key)));
  }

  @Override
  public int hashCode() {
    return publicKey.hashCode();
  }

  @Override
  public String toString() {
    String state = isDestroyed() ? ", destroyed" : "";
    return getAlgorithm() + " private key, " + half.set().name() + state;
  }

  private boolean hasSameSecret(JcaPrivateKey other) {
    byte[] mine = {};
    byte[] theirs = {};
    try {
      mine = half.raw();
      theirs = other.half.raw();
      return MessageDigest.isEqual(mine, theirs);
    } catch (InvalidKeyException destroyed) {
      return false;
    } finally {
      Wipe.all(mine);
      Wipe.all(theirs);
    }
  }

  private byte[] encode() throws InvalidKeyException {
    byte[] rawPublic = half.rawHoldsPublicHalf() ? null : half.publicHalf().raw();
    RawKey raw = new RawKey(half.set(), half.raw(), rawPublic);
    try {
      return KeyEncoding.encodePrivate(raw);
    } finally {
      raw.wipe();
    }
  }

  private Object writeReplace() throws NotSerializableException {
    try {
      return new SerializedKey(true, encode());
    } catch (InvalidKeyException e) {
      throw new NotSerializableException(e.getMessage());
    }
  }

  private void readObject(ObjectInputStream unused) throws InvalidObjectException {
    throw new InvalidObjectException("A key is serialised as its encoding");
  }
}
