package org.ntrujca.der;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.asn1.ASN1BitString;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.ring.Wipe;

/** The outer structures of all keys. Each family's {@link KeySyntax} supplies the content. */
public final class KeyEncoding {
  /** No key is a tenth as long. */
  public static final int MAX_LENGTH = 64 * 1024;

  private static final List<KeySyntax> SYNTAXES =
      List.of(new EessSyntax(), new SntrupSyntax(), new DraftSyntax(), new NamedSyntax());

  private KeyEncoding() {}

  /** Writes a SubjectPublicKeyInfo. */
  public static byte[] encodePublic(RawKey key) {
    KeySyntax syntax = syntaxOf(key.set());
    try {
      return new SubjectPublicKeyInfo(syntax.algorithm(key.set()), syntax.writePublic(key))
          .getEncoded(ASN1Encoding.DER);
    } catch (IOException e) {
      throw new UncheckedIOException(e); // writing to memory
    }
  }

  /** Writes PKCS #8, version 1. */
  public static byte[] encodePrivate(RawKey key) {
    KeySyntax syntax = syntaxOf(key.set());
    try {
      byte[] content = syntax.writePrivate(key);
      // Spelt out, since PrivateKeyInfo takes ready bytes only from Bouncy Castle 1.80 on.
      ASN1Encodable[] fields = {
        new ASN1Integer(0L), syntax.algorithm(key.set()), new DEROctetString(content)
      };
      byte[] encoded = new DERSequence(fields).getEncoded();
      Wipe.all(content);
      return encoded;
    } catch (IOException e) {
      throw new UncheckedIOException(e); // writing to memory
    }
  }

  public static RawKey decodePublic(byte[] encoded) throws InvalidKeySpecException {
    requireModestLength(encoded);
    try {
      SubjectPublicKeyInfo info = SubjectPublicKeyInfo.getInstance(Der.parse(encoded));
      return readPublic(info.getAlgorithm(), info.getPublicKeyData());
    } catch (IOException | InvalidKeySpecException | RuntimeException e) {
      throw refusal(encoded, "SubjectPublicKeyInfo", e);
    }
  }

  /** Reads PKCS #8 of version 1, or of version 2, which may carry the public key too. */
  public static RawKey decodePrivate(byte[] encoded) throws InvalidKeySpecException {
    requireModestLength(encoded);
    try {
      PrivateKeyInfo info = PrivateKeyInfo.getInstance(Der.parse(encoded));
      AlgorithmIdentifier algorithm = info.getPrivateKeyAlgorithm();
      byte[] content = info.getPrivateKey().getOctets();
      try {
        RawKey key = syntaxOf(algorithm).readPrivate(algorithm, content);
        return info.hasPublicKey()
            ? join(key, readPublic(algorithm, info.getPublicKeyData()))
            : key;
      } finally {
        Wipe.all(content);
      }
    } catch (IOException | InvalidKeySpecException | RuntimeException e) {
      throw refusal(encoded, "PKCS #8 private key", e);
    }
  }

  public static void requireModestLength(byte[] key) throws InvalidKeySpecException {
    if (key.length > MAX_LENGTH) {
      throw new InvalidKeySpecException(
          "The key has " + key.length + " bytes; the limit is " + MAX_LENGTH);
    }
  }

  private static RawKey readPublic(AlgorithmIdentifier algorithm, ASN1BitString bits)
      throws IOException, InvalidKeySpecException {
    return syntaxOf(algorithm).readPublic(algorithm, bits.getOctets());
  }

  private static RawKey join(RawKey key, RawKey appended) throws InvalidKeySpecException {
    if (!appended.set().name().equals(key.set().name())
        || (key.publicBytes() != null && !Arrays.equals(key.publicBytes(), appended.bytes()))) {
      key.wipe();
      throw new InvalidKeySpecException("The appended public key is not the private key's own");
    }
    return new RawKey(key.set(), key.bytes(), appended.bytes());
  }

  private static KeySyntax syntaxOf(ParameterSet set) {
    for (KeySyntax syntax : SYNTAXES) {
      if (syntax.covers(set)) {
        return syntax;
      }
    }
    throw new AssertionError(set.name());
  }

  private static KeySyntax syntaxOf(AlgorithmIdentifier algorithm) throws InvalidKeySpecException {
    String oid = algorithm.getAlgorithm().getId();
    for (KeySyntax syntax : SYNTAXES) {
      if (syntax.covers(oid)) {
        return syntax;
      }
    }
    throw Unsupported.algorithm(oid);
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
