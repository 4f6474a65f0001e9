package org.ntrujca.cli.keyfile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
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
import org.bouncycastle.asn1.pkcs.Pfx;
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

  /** In certificates of 2011 to 2013. The provider does not load these keys, but can say why. */
  private static final ASN1ObjectIdentifier OLD_NTRU =
      new ASN1ObjectIdentifier("1.3.6.1.4.1.8432.1.1");

  private enum Shape {
    PUBLIC_KEY,
    PRIVATE_KEY,
    /** Without PKCS #8 around it, as RSA and EC keys once were. */
    BARE_PRIVATE_KEY,
    ENCRYPTED_KEY,
    CERTIFICATE,
    KEYSTORE,
    MESSAGE,
    UNKNOWN
  }

  private interface Loader {
    Entry load(String keyFactory) throws InvalidKeySpecException;
  }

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
    } catch (IOException | InvalidKeySpecException | RuntimeException e) {
      throw failure(e);
    }
  }

  /** Bouncy Castle reports a wrong shape with whichever unchecked exception comes naturally. */
  static Failure failure(Exception e) {
    if (e instanceof Failure failure) {
      return failure;
    }
    return new Failure(
        e instanceof InvalidKeySpecException
            ? "the key is invalid: " + e.getMessage()
            : "the DER is damaged, cut short or nested too deeply");
  }

  static boolean beginsWithPrivateKey(byte[] bytes) {
    return firstShape(bytes) == Shape.PRIVATE_KEY;
  }

  /** Whether the first structure is or may hold a private key, valid or not. */
  static boolean beginsWithSecret(byte[] bytes) {
    return switch (firstShape(bytes)) {
      case PRIVATE_KEY, BARE_PRIVATE_KEY, ENCRYPTED_KEY, KEYSTORE -> true;
      case PUBLIC_KEY, CERTIFICATE, MESSAGE, UNKNOWN -> false;
    };
  }

  private static Shape firstShape(byte[] bytes) {
    if (bytes.length == 0 || bytes[0] != SEQUENCE) {
      return Shape.UNKNOWN;
    }
    try (ASN1InputStream parser = new ASN1InputStream(bytes)) {
      return shape(ASN1Sequence.getInstance(parser.readObject()));
    } catch (IOException | RuntimeException notDer) {
      return Shape.UNKNOWN;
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

  private static Shape shape(ASN1Sequence sequence) {
    int size = sequence.size();
    ASN1Encodable first = size > 0 ? sequence.getObjectAt(0) : null;
    ASN1Encodable last = size > 0 ? sequence.getObjectAt(size - 1) : null;
    if (first instanceof ASN1Sequence && size == 2 && last instanceof ASN1BitString) {
      return Shape.PUBLIC_KEY;
    }
    if (first instanceof ASN1Sequence && size == 2 && last instanceof ASN1OctetString) {
      return Shape.ENCRYPTED_KEY;
    }
    if (first instanceof ASN1Sequence && size == 3 && last instanceof ASN1BitString) {
      return Shape.CERTIFICATE;
    }
    if (first instanceof ASN1Integer version && version.hasValue(PKCS12_VERSION)) {
      return Shape.KEYSTORE;
    }
    if (first instanceof ASN1Integer && size > 2) {
      return sequence.getObjectAt(1) instanceof ASN1Sequence
          ? Shape.PRIVATE_KEY
          : Shape.BARE_PRIVATE_KEY;
    }
    return first instanceof ASN1ObjectIdentifier ? Shape.MESSAGE : Shape.UNKNOWN;
  }

  private static Entry entry(ASN1Sequence sequence) throws IOException, InvalidKeySpecException {
    return switch (shape(sequence)) {
      case PUBLIC_KEY -> publicKey("a public key", SubjectPublicKeyInfo.getInstance(sequence));
      case PRIVATE_KEY -> privateKey(sequence);
      case CERTIFICATE -> certificate(Certificate.getInstance(sequence));
      case ENCRYPTED_KEY ->
          new Entry.Locked(new EncryptedKey(EncryptedPrivateKeyInfo.getInstance(sequence)));
      case KEYSTORE -> new Entry.Locked(new Keystore(Pfx.getInstance(sequence)));
      case MESSAGE -> new Entry.Foreign("a PKCS #7 message");
      case BARE_PRIVATE_KEY, UNKNOWN -> new Entry.Foreign("an unknown DER structure");
    };
  }

  private static Entry publicKey(String kind, SubjectPublicKeyInfo info)
      throws IOException, InvalidKeySpecException {
    KeySpec spec = new X509EncodedKeySpec(info.getEncoded());
    return key(kind, info.getAlgorithm(), name -> new Entry.Public(Keys.publicKey(name, spec)));
  }

  static Entry privateKey(byte[] pkcs8) throws Failure {
    try {
      return privateKey(ASN1Sequence.getInstance(pkcs8));
    } catch (IOException | InvalidKeySpecException | RuntimeException e) {
      throw failure(e);
    }
  }

  static Entry privateKey(ASN1Sequence sequence) throws IOException, InvalidKeySpecException {
    byte[] encoded = sequence.getEncoded();
    try {
      return key(
          "a private key",
          PrivateKeyInfo.getInstance(sequence).getPrivateKeyAlgorithm(),
          name -> new Entry.Private(Keys.privateKey(name, new PKCS8EncodedKeySpec(encoded))));
    } finally {
      Arrays.fill(encoded, (byte) 0);
    }
  }

  static Entry certificate(Certificate certificate) throws IOException, InvalidKeySpecException {
    Entry entry = publicKey("a certificate", certificate.getSubjectPublicKeyInfo());
    return entry instanceof Entry.Public key
        ? new Entry.Certified(
            key.publicKey(),
            certificate.getSubject().toString(),
            certificate.getIssuer().toString(),
            certificate.getEndDate().getDate().toInstant())
        : entry;
  }

  private static Entry key(String kind, AlgorithmIdentifier algorithm, Loader loader)
      throws InvalidKeySpecException {
    ASN1ObjectIdentifier oid = algorithm.getAlgorithm();
    if (Keys.isNtru(oid.getId())) {
      return loader.load(oid.getId());
    }
    if (!oid.on(OLD_NTRU)) {
      String name = FAMILIAR.getOrDefault(oid.getId(), "the algorithm " + oid);
      return new Entry.Foreign(kind + " for " + name);
    }
    try {
      return loader.load("NTRU");
    } catch (InvalidKeySpecException e) {
      return new Entry.Unsupported(kind + " that cannot be used: " + Keys.reason(e));
    }
  }
}
