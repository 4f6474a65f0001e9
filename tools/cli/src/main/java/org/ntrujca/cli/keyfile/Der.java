package org.ntrujca.cli.keyfile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.bouncycastle.asn1.ASN1BitString;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1InputStream;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.Certificate;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.ntrujca.cli.io.Failure;

/** Recognises keys and certificates by their shape, which is surer than a label or a suffix. */
final class Der {
  static final byte SEQUENCE = 0x30;

  private static final int PKCS12_VERSION = 3;

  /** Algorithms whose keys are likely to turn up by mistake, or in an issuer's certificate. */
  private static final Map<String, String> FAMILIAR =
      Map.of(
          "1.2.840.113549.1.1.1", "RSA",
          "1.2.840.10040.4.1", "DSA",
          "1.2.840.10045.2.1", "EC",
          "1.3.101.110", "X25519",
          "1.3.101.112", "Ed25519");

  private Der() {}

  /** Whether the bytes open a long SEQUENCE, as no text does: 0x80 to 0x84 cannot follow ASCII. */
  static boolean isEvident(byte[] bytes) {
    return bytes.length > 1 && bytes[0] == SEQUENCE && bytes[1] <= (byte) 0x84;
  }

  /** Every structure in the bytes. A line break may follow each. */
  static List<Entry> entries(byte[] der) throws Failure {
    List<Entry> entries = new ArrayList<>();
    ByteArrayInputStream bytes = new ByteArrayInputStream(der);
    // The parser bounds the nesting, and each length by the size that it is given.
    try (ASN1InputStream parser = new ASN1InputStream(bytes, der.length)) {
      do {
        entries.add(entry(ASN1Sequence.getInstance(parser.readObject())));
        KeyFile.requireFew(entries);
      } while (skipSpace(bytes));
      return entries;
    } catch (Failure e) {
      throw e;
    } catch (InvalidKeySpecException e) {
      throw new Failure("the key is invalid: " + e.getMessage());
    } catch (IOException | RuntimeException e) {
      // Bouncy Castle reports a wrong shape with whichever unchecked exception comes naturally.
      throw new Failure("the DER is damaged, cut short or nested too deeply");
    }
  }

  /** Whether anything remains. */
  private static boolean skipSpace(ByteArrayInputStream bytes) {
    int next;
    do {
      bytes.mark(1);
      next = bytes.read();
    } while (next >= 0 && next <= ' ');
    bytes.reset();
    return next >= 0;
  }

  private static Entry entry(ASN1Sequence sequence) throws IOException, InvalidKeySpecException {
    int size = sequence.size();
    ASN1Encodable first = size > 0 ? sequence.getObjectAt(0) : null;
    ASN1Encodable last = size > 0 ? sequence.getObjectAt(size - 1) : null;
    if (first instanceof ASN1Sequence && size == 2 && last instanceof ASN1BitString) {
      return publicKey(SubjectPublicKeyInfo.getInstance(sequence));
    }
    if (first instanceof ASN1Sequence && size == 2 && last instanceof ASN1OctetString) {
      return new Entry.Locked(new EncryptedKey(EncryptedPrivateKeyInfo.getInstance(sequence)));
    }
    if (first instanceof ASN1Sequence && size == 3 && last instanceof ASN1BitString) {
      return certificate(Certificate.getInstance(sequence));
    }
    if (first instanceof ASN1Integer version && version.hasValue(PKCS12_VERSION)) {
      return new Entry.Foreign("a PKCS #12 keystore");
    }
    if (first instanceof ASN1Integer
        && size > 2
        && sequence.getObjectAt(1) instanceof ASN1Sequence) {
      return privateKey(sequence);
    }
    return new Entry.Foreign(
        first instanceof ASN1ObjectIdentifier ? "a PKCS #7 message" : "an unknown DER structure");
  }

  private static Entry publicKey(SubjectPublicKeyInfo info)
      throws IOException, InvalidKeySpecException {
    String oid = info.getAlgorithm().getAlgorithm().getId();
    return Keys.isNtru(oid)
        ? new Entry.Public(Keys.publicKey(oid, new X509EncodedKeySpec(info.getEncoded())))
        : foreign("a public key", info.getAlgorithm());
  }

  private static Entry privateKey(ASN1Sequence sequence)
      throws IOException, InvalidKeySpecException {
    AlgorithmIdentifier algorithm = PrivateKeyInfo.getInstance(sequence).getPrivateKeyAlgorithm();
    String oid = algorithm.getAlgorithm().getId();
    if (!Keys.isNtru(oid)) {
      return foreign("a private key", algorithm);
    }
    byte[] encoded = sequence.getEncoded();
    try {
      return new Entry.Private(Keys.privateKey(oid, new PKCS8EncodedKeySpec(encoded)));
    } finally {
      Arrays.fill(encoded, (byte) 0);
    }
  }

  private static Entry certificate(Certificate certificate)
      throws IOException, InvalidKeySpecException {
    SubjectPublicKeyInfo info = certificate.getSubjectPublicKeyInfo();
    return publicKey(info) instanceof Entry.Public key
        ? new Entry.Certified(
            key.publicKey(),
            certificate.getSubject().toString(),
            certificate.getIssuer().toString(),
            certificate.getEndDate().getDate().toInstant())
        : foreign("a certificate", info.getAlgorithm());
  }

  private static Entry foreign(String kind, AlgorithmIdentifier algorithm) {
    String oid = algorithm.getAlgorithm().getId();
    return new Entry.Foreign(kind + " for " + FAMILIAR.getOrDefault(oid, "the algorithm " + oid));
  }
}
