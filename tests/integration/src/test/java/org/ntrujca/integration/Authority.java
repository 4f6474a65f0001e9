package org.ntrujca.integration;

import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PublicKey;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.cert.CertIOException;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.X509v3CertificateBuilder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.ntrujca.examples.keys.Certificates;

/** A certificate authority. An NTRU key cannot sign, so it needs one to get a certificate. */
final class Authority {
  private static final X500Name NAME = new X500Name("CN=Authority");

  private final Date from = Date.from(Instant.now().minus(Duration.ofDays(1)));
  private final Date until = Date.from(Instant.now().plus(Duration.ofDays(1)));

  private final KeyPair keys;
  private final X509Certificate root;

  Authority() {
    try {
      keys = KeyPairGenerator.getInstance("EC", "SunEC").generateKeyPair();
      root = parse(sign(NAME, keys.getPublic().getEncoded(), KeyUsage.keyCertSign));
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }

  X509Certificate root() {
    return root;
  }

  /** Follows the manual's example. */
  X509Certificate issue(PublicKey key) throws Exception {
    X500Principal name = new X500Principal("CN=Alice");
    return Certificates.issue(name, key, from, until, root, keys.getPrivate());
  }

  /** Certifies whatever it is given, for the given usage alone. */
  X509Certificate issue(byte[] subjectPublicKeyInfo, int usage) throws GeneralSecurityException {
    return parse(sign(new X500Name("CN=Alice"), subjectPublicKeyInfo, usage));
  }

  Certificate[] chain(PublicKey key) throws Exception {
    return new Certificate[] {issue(key), root};
  }

  /** Writes a keystore in which keytool can name this authority as the signer. */
  void storeAs(String alias, Path file, char[] password) throws Exception {
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    store.setKeyEntry(alias, keys.getPrivate(), password, new Certificate[] {root});
    try (OutputStream out = Files.newOutputStream(file)) {
      store.store(out, password);
    }
  }

  private X509CertificateHolder sign(X500Name subject, byte[] subjectPublicKeyInfo, int usage) {
    SubjectPublicKeyInfo info = SubjectPublicKeyInfo.getInstance(subjectPublicKeyInfo);
    try {
      return new X509v3CertificateBuilder(NAME, BigInteger.ONE, from, until, subject, info)
          .addExtension(Extension.keyUsage, true, new KeyUsage(usage))
          .build(new JcaContentSignerBuilder("SHA256withECDSA").build(keys.getPrivate()));
    } catch (CertIOException | OperatorCreationException e) {
      throw new AssertionError(e);
    }
  }

  private static X509Certificate parse(X509CertificateHolder signed)
      throws GeneralSecurityException {
    return new JcaX509CertificateConverter().getCertificate(signed);
  }
}
