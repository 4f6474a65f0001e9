package org.ntrujca.encoding;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1Null;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.jspecify.annotations.Nullable;

/**
 * What SubjectPublicKeyInfo and PKCS #8 say around a key's content.
 *
 * @param algorithm an object identifier
 * @param parameters null if there are none; an object identifier; or empty if they are anything
 *     else
 * @param content of the BIT STRING or the OCTET STRING
 * @param appended the public key that PKCS #8 of version 2 may carry
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and the arrays are not copied.
public record KeyInfo(
    String algorithm, @Nullable String parameters, byte[] content, @Nullable KeyInfo appended) {
  private static final KnownHeads HEADS = new KnownHeads();

  /** A key whose algorithm takes no parameters. */
  public KeyInfo(String algorithm, byte[] content) {
    this(algorithm, null, content, null);
  }

  public static KeyInfo parsePublic(byte[] encoded) throws IOException, InvalidKeySpecException {
    KeyInfo key = HEADS.recognise(encoded);
    if (key == null) {
      SubjectPublicKeyInfo info = SubjectPublicKeyInfo.getInstance(Der.parse(encoded));
      key = of(info.getAlgorithm(), info.getPublicKeyData().getOctets(), null);
      HEADS.learn(encoded, key);
    }
    return key;
  }

  public static KeyInfo parsePrivate(byte[] encoded) throws IOException, InvalidKeySpecException {
    PrivateKeyInfo info = PrivateKeyInfo.getInstance(Der.parse(encoded));
    AlgorithmIdentifier identifier = info.getPrivateKeyAlgorithm();
    KeyInfo appended =
        info.hasPublicKey() ? of(identifier, info.getPublicKeyData().getOctets(), null) : null;
    return of(identifier, info.getPrivateKey().getOctets(), appended);
  }

  public byte[] encodePublic() {
    return Der.encode(new SubjectPublicKeyInfo(identifier(), content));
  }

  /** Writes version 1. Bouncy Castle's class takes ready content only from its 1.80 on. */
  public byte[] encodePrivate() {
    ASN1Encodable[] fields = {new ASN1Integer(0L), identifier(), new DEROctetString(content)};
    return Der.encode(new DERSequence(fields));
  }

  public void requireNoParameters() throws InvalidKeySpecException {
    if (parameters != null) {
      throw new InvalidKeySpecException("The key's algorithm identifier takes no parameters");
    }
  }

  /** NULL counts as no parameters, because JDK 17 inserts it where it finds nothing. */
  private static KeyInfo of(
      AlgorithmIdentifier identifier, byte[] content, @Nullable KeyInfo appended) {
    ASN1Encodable given = identifier.getParameters();
    String parameters = null;
    if (given != null && !(given instanceof ASN1Null)) {
      parameters = given instanceof ASN1ObjectIdentifier oid ? oid.getId() : "";
    }
    return new KeyInfo(identifier.getAlgorithm().getId(), parameters, content, appended);
  }

  private AlgorithmIdentifier identifier() {
    return new AlgorithmIdentifier(
        new ASN1ObjectIdentifier(algorithm),
        parameters == null ? null : new ASN1ObjectIdentifier(parameters));
  }
}
