package org.ntrujca.cli;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.time.Instant;
import java.util.Date;
import org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.cert.X509v3CertificateBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.pkcs.jcajce.JcaPKCS8EncryptedPrivateKeyInfoBuilder;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEOutputEncryptorBuilder;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemWriter;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;

/** Keys and certificates, in files that Bouncy Castle has written. */
final class Samples {
  static final BouncyCastleProvider BOUNCY_CASTLE = new BouncyCastleProvider();

  static final KeyPair KEYS = Ntru.generateKeyPair(NtruParameterSpec.EES743EP1);
  static final KeyPair OTHER_KEYS = Ntru.generateKeyPair(NtruParameterSpec.EES743EP1);
  static final KeyPair ISSUER = ellipticKeys();

  static final String PRIVATE = pem("PRIVATE KEY", KEYS.getPrivate().getEncoded());
  static final String PUBLIC = pem("PUBLIC KEY", KEYS.getPublic().getEncoded());
  static final String OTHER_PRIVATE = pem("PRIVATE KEY", OTHER_KEYS.getPrivate().getEncoded());
  static final String OTHER_PUBLIC = pem("PUBLIC KEY", OTHER_KEYS.getPublic().getEncoded());

  private Samples() {}

  static String pem(String label, byte[] der) {
    StringWriter text = new StringWriter();
    try (PemWriter writer = new PemWriter(text)) {
      writer.writeObject(new PemObject(label, der));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().replace(System.lineSeparator(), "\n");
  }

  static byte[] certificate(String subject, PublicKey key)
      throws IOException, OperatorCreationException {
    return certificate(subject, SubjectPublicKeyInfo.getInstance(key.getEncoded()));
  }

  static byte[] certificate(String subject, SubjectPublicKeyInfo key)
      throws IOException, OperatorCreationException {
    return new X509v3CertificateBuilder(
            new X500Name("CN=Issuer"),
            BigInteger.ONE,
            Date.from(Instant.EPOCH),
            Date.from(Instant.parse("2040-01-01T00:00:00Z")),
            new X500Name(subject),
            key)
        .build(new JcaContentSignerBuilder("SHA256withECDSA").build(ISSUER.getPrivate()))
        .getEncoded();
  }

  static EncryptedPrivateKeyInfo encrypted(
      KeyPair keys, JcePKCSPBEOutputEncryptorBuilder scheme, String passphrase)
      throws OperatorCreationException {
    return new JcaPKCS8EncryptedPrivateKeyInfoBuilder(keys.getPrivate())
        .build(scheme.setProvider(BOUNCY_CASTLE).build(passphrase.toCharArray()))
        .toASN1Structure();
  }

  private static KeyPair ellipticKeys() {
    try {
      return KeyPairGenerator.getInstance("EC").generateKeyPair();
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }
}
