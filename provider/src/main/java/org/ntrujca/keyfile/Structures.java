package org.ntrujca.keyfile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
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
import org.ntrujca.encoding.Unsupported;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.jca.Keys;
import org.ntrujca.jca.MultiplierChoice;

/** Recognises keys and certificates by their shape, which is surer than a label or a suffix. */
public final class Structures {
  /** For an {@code IOException} of Bouncy Castle, or whichever unchecked one came naturally. */
  public static final String DAMAGED = "the DER is damaged, cut short or nested too deeply";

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
    Entry load() throws InvalidKeySpecException;
  }

  private Structures() {}

  /** Whether the bytes open a long SEQUENCE, as no text does: 0x80 to 0x84 cannot follow ASCII. */
  static boolean isEvident(byte[] bytes) {
    return bytes.length > 1 && bytes[0] == SEQUENCE && bytes[1] <= (byte) 0x84;
  }

  /** Every structure in the bytes. A line break may follow each. */
  static List<Entry> entries(byte[] der) throws InvalidKeySpecException {
    List<Entry> entries = new ArrayList<>();
    ByteArrayInputStream bytes = new ByteArrayInputStream(der);
    // The parser bounds each length by the size that it is given. Older ones nest without bound.
    try (ASN1InputStream parser = new ASN1InputStream(bytes, der.length)) {
      do {
        entries.add(entry(ASN1Sequence.getInstance(parser.readObject())));
        Contents.requireFew(entries);
      } while (skipSpace(bytes));
      return entries;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      throw new InvalidKeySpecException(DAMAGED, e);
    }
  }

  public static boolean beginsWithPrivateKey(byte[] bytes) {
    return firstShape(bytes) == Shape.PRIVATE_KEY;
  }

  /** Whether the first structure is or may hold a private key, valid or not. */
  public static boolean beginsWithSecret(byte[] bytes) {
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
      case ENCRYPTED_KEY -> new Entry.LockedKey(EncryptedPrivateKeyInfo.getInstance(sequence));
      case KEYSTORE -> new Entry.LockedStore(Pfx.getInstance(sequence));
      case MESSAGE -> new Entry.Foreign("a PKCS #7 message");
      case BARE_PRIVATE_KEY, UNKNOWN -> new Entry.Foreign("an unknown DER structure");
    };
  }

  private static Entry publicKey(String kind, SubjectPublicKeyInfo info)
      throws IOException, InvalidKeySpecException {
    byte[] encoded = info.getEncoded();
    return key(kind, info.getAlgorithm(), () -> new Entry.Public(Keys.decodePublic(encoded)));
  }

  public static Entry privateKey(ASN1Sequence sequence)
      throws IOException, InvalidKeySpecException {
    byte[] encoded = sequence.getEncoded();
    try {
      return key(
          "a private key",
          PrivateKeyInfo.getInstance(sequence).getPrivateKeyAlgorithm(),
          () -> new Entry.Private(Keys.decodePrivate(encoded, MultiplierChoice.byDefault())));
    } finally {
      Arrays.fill(encoded, (byte) 0);
    }
  }

  public static Entry certificate(Certificate certificate)
      throws IOException, InvalidKeySpecException {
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
    String oid = algorithm.getAlgorithm().getId();
    boolean isOld = Unsupported.isOldNtru(oid);
    if (!isOld && ParameterSets.withOid(oid).isEmpty()) {
      String name = FAMILIAR.getOrDefault(oid, "the algorithm " + Unsupported.shortened(oid));
      return new Entry.Foreign(kind + " for " + name);
    }
    try {
      return loader.load();
    } catch (InvalidKeySpecException e) {
      if (isOld) {
        return new Entry.Unsupported(kind + " that cannot be used: " + e.getMessage());
      }
      throw new InvalidKeySpecException("the key is invalid: " + e.getMessage(), e);
    }
  }
}
