package org.ntrujca.jca;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactorySpi;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ntrujca.encoding.Unsupported;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.RawKey;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** Converts between keys, their DER encodings and their raw bytes. */
public class NtruKeyFactory extends KeyFactorySpi {
  private final Scope scope;
  private final MultiplierChoice choice;

  public NtruKeyFactory(Scope scope, MultiplierChoice choice) {
    this.scope = scope;
    this.choice = choice;
  }

  @Override
  protected PublicKey engineGeneratePublic(@Nullable KeySpec spec) throws InvalidKeySpecException {
    if (spec instanceof X509EncodedKeySpec der) {
      return Keys.importPublic(withinScope(KeyEncoding.decodePublic(der.getEncoded())));
    }
    if (spec instanceof NtruPublicKeySpec raw) {
      byte[] bytes = raw.getEncoded();
      KeyEncoding.requireModestLength(bytes);
      try {
        return Keys.importPublic(new RawKey(setOf(raw.getParams()), bytes));
      } catch (InvalidKeySpecException e) {
        throw Unsupported.unlessText(bytes, FittingSets.explain(e, raw));
      }
    }
    throw unsupported(spec, "A public key needs an X509EncodedKeySpec or an NtruPublicKeySpec");
  }

  @Override
  protected PrivateKey engineGeneratePrivate(@Nullable KeySpec spec)
      throws InvalidKeySpecException {
    if (spec instanceof PKCS8EncodedKeySpec der) {
      byte[] encoded = der.getEncoded();
      try {
        return Keys.importPrivate(withinScope(KeyEncoding.decodePrivate(encoded)), choice);
      } finally {
        Wipe.all(encoded);
      }
    }
    if (spec instanceof NtruPrivateKeySpec raw) {
      byte[] bytes = raw.getEncoded();
      try {
        return importRaw(raw, bytes);
      } finally {
        Wipe.all(bytes);
      }
    }
    throw unsupported(spec, "A private key needs a PKCS8EncodedKeySpec or an NtruPrivateKeySpec");
  }

  @Override
  protected <T extends KeySpec> T engineGetKeySpec(@Nullable Key key, Class<T> type)
      throws InvalidKeySpecException {
    try {
      Key ours = Keys.ordinary(key, scope, choice);
      return type.cast(
          ours instanceof JcaPrivateKey secret
              ? privateSpec(secret, type)
              : publicSpec((JcaPublicKey) ours, type));
    } catch (InvalidKeyException | IllegalStateException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
  }

  @Override
  protected Key engineTranslateKey(@Nullable Key key) throws InvalidKeyException {
    return Keys.ordinary(key, scope, choice);
  }

  private static KeySpec publicSpec(JcaPublicKey key, Class<?> type)
      throws InvalidKeySpecException {
    if (type.isAssignableFrom(X509EncodedKeySpec.class)) {
      return new X509EncodedKeySpec(key.getEncoded(), key.getAlgorithm());
    }
    if (type == NtruPublicKeySpec.class) {
      return new NtruPublicKeySpec(key.getParams(), key.half().raw());
    }
    throw new InvalidKeySpecException("A public key cannot become a " + describe(type));
  }

  private static KeySpec privateSpec(JcaPrivateKey key, Class<?> type)
      throws InvalidKeySpecException, InvalidKeyException {
    boolean wantsDer = type.isAssignableFrom(PKCS8EncodedKeySpec.class);
    if (!wantsDer && type != NtruPrivateKeySpec.class) {
      throw new InvalidKeySpecException("A private key cannot become a " + describe(type));
    }
    byte[] bytes = wantsDer ? key.getEncoded() : key.half().raw();
    try {
      return wantsDer
          ? new PKCS8EncodedKeySpec(bytes, key.getAlgorithm())
          : new NtruPrivateKeySpec(key.getParams(), bytes, key.half().publicHalf().raw());
    } finally {
      Wipe.all(bytes);
    }
  }

  private PrivateKey importRaw(NtruPrivateKeySpec spec, byte[] bytes)
      throws InvalidKeySpecException {
    byte[] publicBytes = spec.getPublicEncoded();
    KeyEncoding.requireModestLength(bytes); // before FittingSets copies it for every set
    if (publicBytes != null) {
      KeyEncoding.requireModestLength(publicBytes);
    }
    try {
      RawKey key = new RawKey(setOf(spec.getParams()), bytes.clone(), publicBytes);
      return Keys.importPrivate(key, choice);
    } catch (InvalidKeySpecException e) {
      throw Unsupported.unlessText(bytes, FittingSets.explain(e, spec, choice));
    }
  }

  private ParameterSet setOf(NamedParameterSpec name) throws InvalidKeySpecException {
    return scope.setNamed(name.getName(), InvalidKeySpecException::new);
  }

  private RawKey withinScope(RawKey key) throws InvalidKeySpecException {
    try {
      scope.require(key.set(), InvalidKeySpecException::new);
      return key;
    } catch (InvalidKeySpecException e) {
      key.wipe();
      throw e;
    }
  }

  private static InvalidKeySpecException unsupported(@Nullable KeySpec spec, String wanted) {
    return new InvalidKeySpecException(
        wanted + ", not " + (spec == null ? "null" : describe(spec.getClass())));
  }

  /** A class may have the name of one of our raw specs, and yet be another. */
  private static String describe(Class<?> type) {
    boolean isNamesake =
        Stream.of(NtruPublicKeySpec.class, NtruPrivateKeySpec.class)
            .anyMatch(ours -> ours != type && ours.getName().equals(type.getName()));
    return isNamesake
        ? type.getSimpleName()
            + " of another class loader's copy of this provider. Use that copy's KeyFactory; its"
            + " keys, and their DER encodings, work with either"
        : type.getName();
  }
}
