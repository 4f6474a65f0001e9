package org.ntrujca.jca;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import javax.security.auth.Destroyable;
import org.jspecify.annotations.Nullable;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.PublicHalf;
import org.ntrujca.scheme.RawKey;

/**
 * The door between JCA keys and the schemes' keys. A key of another class, such as a certificate's
 * or another class loader's, comes in through its encoding.
 */
public final class Keys {
  private Keys() {}

  /** A key of either kind, in our own class. */
  public static Key ordinary(@Nullable Key key, Scope scope, MultiplierChoice choice)
      throws InvalidKeyException {
    if (key instanceof PrivateKey) {
      PrivateHalf half = privateHalf(key, scope, choice);
      return StandIn.unwrap(key) instanceof JcaPrivateKey ours ? ours : new JcaPrivateKey(half);
    }
    PublicHalf half = publicHalf(key, scope);
    return StandIn.unwrap(key) instanceof JcaPublicKey ours ? ours : new JcaPublicKey(half);
  }

  /** The public key of any set. */
  public static PublicHalf publicHalf(@Nullable Key key) throws InvalidKeyException {
    if (StandIn.unwrap(key) instanceof JcaPublicKey ours) {
      return ours.half();
    }
    if (!(key instanceof PublicKey)) {
      throw wrongKind("public", key);
    }
    try {
      return importPublic(KeyEncoding.decodePublic(encodingOf(key))).half();
    } catch (InvalidKeySpecException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  public static PublicHalf publicHalf(@Nullable Key key, Scope scope) throws InvalidKeyException {
    PublicHalf half = publicHalf(key);
    scope.require(half.set(), InvalidKeyException::new);
    return half;
  }

  /** The private key of any set, not destroyed. */
  public static PrivateHalf privateHalf(@Nullable Key key, MultiplierChoice choice)
      throws InvalidKeyException {
    if (StandIn.unwrap(key) instanceof JcaPrivateKey ours) {
      ours.half().requireIntact();
      return ours.half();
    }
    if (!(key instanceof PrivateKey)) {
      throw wrongKind("private", key);
    }
    byte[] encoded = encodingOf(key).clone();
    try {
      return importPrivate(KeyEncoding.decodePrivate(encoded), choice).half();
    } catch (InvalidKeySpecException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    } finally {
      Wipe.all(encoded);
    }
  }

  public static PrivateHalf privateHalf(@Nullable Key key, Scope scope, MultiplierChoice choice)
      throws InvalidKeyException {
    PrivateHalf half = privateHalf(key, choice);
    scope.require(half.set(), InvalidKeyException::new);
    return half;
  }

  /** A key names its own set, so without this whoever sends one could choose a weak one. */
  static void refuseWeak(PublicHalf key) throws InvalidKeyException {
    String weakness = key.weakness().orElse(null);
    if (weakness != null) {
      String set = key.set().name();
      throw new InvalidKeyException(
          "This key of %s is weak: %s. To encrypt to it all the same, use the cipher NTRU/%s/SVES"
              .formatted(set, weakness, set));
    }
  }

  /** The set of a key of either kind. */
  public static ParameterSet setOf(@Nullable Key key, MultiplierChoice choice)
      throws InvalidKeyException {
    return key instanceof PrivateKey ? privateHalf(key, choice).set() : publicHalf(key).set();
  }

  /** Not to be wiped: some keys hand out their own array. */
  public static byte[] encodingOf(@Nullable Key key) throws InvalidKeyException {
    if (key instanceof Destroyable destroyable && destroyable.isDestroyed()) {
      throw new InvalidKeyException("The key has been destroyed");
    }
    byte[] encoded = key == null ? null : key.getEncoded();
    if (encoded == null || encoded.length == 0) {
      throw new InvalidKeyException("The key has no encoding");
    }
    return encoded;
  }

  /** Reads a SubjectPublicKeyInfo of any set. */
  public static NtruPublicKey decodePublic(byte[] encoded) throws InvalidKeySpecException {
    return importPublic(KeyEncoding.decodePublic(encoded));
  }

  /** Reads PKCS #8 of any set. */
  public static NtruPrivateKey decodePrivate(byte[] encoded, MultiplierChoice choice)
      throws InvalidKeySpecException {
    return importPrivate(KeyEncoding.decodePrivate(encoded), choice);
  }

  static JcaPublicKey importPublic(RawKey raw) throws InvalidKeySpecException {
    return new JcaPublicKey(raw.set().scheme().importPublic(raw.bytes()));
  }

  /** Wipes the raw key. */
  static JcaPrivateKey importPrivate(RawKey raw, MultiplierChoice choice)
      throws InvalidKeySpecException {
    try {
      return new JcaPrivateKey(
          raw.set()
              .scheme()
              .importPrivate(raw.bytes(), raw.publicBytes(), choice.forSet(raw.set())));
    } finally {
      raw.wipe();
    }
  }

  private static InvalidKeyException wrongKind(String wanted, @Nullable Key key) {
    String kind =
        key instanceof PublicKey ? "public" : key instanceof PrivateKey ? "private" : "secret";
    String given = key == null ? "null" : "a " + kind + " key";
    return new InvalidKeyException("This operation needs an NTRU " + wanted + " key, not " + given);
  }
}
