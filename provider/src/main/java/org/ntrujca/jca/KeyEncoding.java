package org.ntrujca.jca;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import org.ntrujca.encoding.KeyInfo;
import org.ntrujca.encoding.Unsupported;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.RawKey;

/** Between raw keys and SubjectPublicKeyInfo or PKCS #8, in the syntax of their sets. */
final class KeyEncoding {
  /** No key is a tenth as long. */
  private static final int MAX_LENGTH = 64 * 1024;

  private KeyEncoding() {}

  static byte[] encodePublic(RawKey key) {
    return key.set().syntax().writePublic(key).encodePublic();
  }

  static byte[] encodePrivate(RawKey key) {
    KeyInfo info = key.set().syntax().writePrivate(key);
    try {
      return info.encodePrivate();
    } finally {
      Wipe.all(info.content());
    }
  }

  static RawKey decodePublic(byte[] encoded) throws InvalidKeySpecException {
    requireModestLength(encoded);
    try {
      return readPublic(KeyInfo.parsePublic(encoded));
    } catch (IOException | InvalidKeySpecException | RuntimeException e) {
      throw refusal(encoded, "SubjectPublicKeyInfo", e);
    }
  }

  /** Reads PKCS #8 of version 1, or of version 2, which may carry the public key too. */
  static RawKey decodePrivate(byte[] encoded) throws InvalidKeySpecException {
    requireModestLength(encoded);
    try {
      return readPrivate(KeyInfo.parsePrivate(encoded));
    } catch (IOException | InvalidKeySpecException | RuntimeException e) {
      throw refusal(encoded, "PKCS #8 private key", e);
    }
  }

  static void requireModestLength(byte[] key) throws InvalidKeySpecException {
    if (key.length > MAX_LENGTH) {
      throw new InvalidKeySpecException(
          "The key has " + key.length + " bytes; the limit is " + MAX_LENGTH);
    }
  }

  private static RawKey readPublic(KeyInfo info) throws IOException, InvalidKeySpecException {
    List<ParameterSet> sets = setsFor(info);
    return sets.get(0).syntax().readPublic(info, sets);
  }

  private static RawKey readPrivate(KeyInfo info) throws IOException, InvalidKeySpecException {
    try {
      List<ParameterSet> sets = setsFor(info);
      RawKey appended = info.appended() == null ? null : readPublic(info.appended());
      RawKey key = sets.get(0).syntax().readPrivate(info, sets);
      return appended == null ? key : join(key, appended);
    } finally {
      Wipe.all(info.content());
    }
  }

  private static List<ParameterSet> setsFor(KeyInfo info) throws InvalidKeySpecException {
    List<ParameterSet> sets = ParameterSets.withOid(info.algorithm());
    if (sets.isEmpty()) {
      throw Unsupported.algorithm(info.algorithm());
    }
    return sets;
  }

  private static RawKey join(RawKey key, RawKey appended) throws InvalidKeySpecException {
    if (!appended.set().name().equals(key.set().name())
        || (key.publicBytes() != null && !Arrays.equals(key.publicBytes(), appended.bytes()))) {
      key.wipe();
      throw new InvalidKeySpecException("The appended public key is not the private key's own");
    }
    return new RawKey(key.set(), key.bytes(), appended.bytes());
  }

  /** Bouncy Castle reports a wrong structure by several unchecked exceptions. */
  private static InvalidKeySpecException refusal(byte[] key, String structure, Exception cause) {
    return Unsupported.unlessText(
        key,
        cause instanceof InvalidKeySpecException explained
            ? explained
            : new InvalidKeySpecException("The key is not a well-formed DER " + structure, cause));
  }
}
