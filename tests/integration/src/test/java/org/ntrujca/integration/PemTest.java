package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ntrujca.integration.Families.SVES;

import java.io.StringReader;
import java.io.StringWriter;
import java.security.KeyFactory;
import java.security.KeyPair;
import javax.crypto.Cipher;
import javax.crypto.EncryptedPrivateKeyInfo;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.bouncycastle.openssl.jcajce.JcaPKCS8Generator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.examples.keys.PemFiles;

/** Bouncy Castle's PEM, and the JDK's encrypted PKCS #8. */
class PemTest extends WithProvider {
  @ParameterizedTest
  @MethodSource(Families.ALL)
  void plainKeysFindTheirFactoryByOid(KeyPair keys) throws Exception {
    StringWriter text = new StringWriter();
    try (JcaPEMWriter pem = new JcaPEMWriter(text)) {
      pem.writeObject(keys.getPublic());
      pem.writeObject(new JcaPKCS8Generator(keys.getPrivate(), null));
    }
    assertThat(text.toString()).contains("BEGIN PUBLIC KEY", "BEGIN PRIVATE KEY");

    JcaPEMKeyConverter converter = new JcaPEMKeyConverter();
    try (PEMParser pem = new PEMParser(new StringReader(text.toString()))) {
      Families.assertSame(
          keys,
          new KeyPair(
              converter.getPublicKey((SubjectPublicKeyInfo) pem.readObject()),
              converter.getPrivateKey((PrivateKeyInfo) pem.readObject())));
    }
  }

  @Test
  void theExampleKeepsAKeyUnderAPassword() throws Exception {
    StringWriter text = new StringWriter();
    PemFiles.write(SVES, PASSWORD, text);

    assertThat(text.toString()).contains("BEGIN ENCRYPTED PRIVATE KEY");
    Families.assertSame(SVES, PemFiles.read(new StringReader(text.toString()), PASSWORD));
  }

  @ParameterizedTest
  @MethodSource(Families.ALL)
  void encryptedPrivateKeyInfoNamesAFactoryOfOurs(KeyPair keys) throws Exception {
    String scheme = "PBEWithSHA1AndDESede";
    SecretKey secret =
        SecretKeyFactory.getInstance(scheme).generateSecret(new PBEKeySpec(PASSWORD));
    Cipher cipher = Cipher.getInstance(scheme);
    cipher.init(Cipher.WRAP_MODE, secret, new PBEParameterSpec(new byte[8], 1));
    byte[] stored =
        new EncryptedPrivateKeyInfo(cipher.getParameters(), cipher.wrap(keys.getPrivate()))
            .getEncoded();

    var spec = new EncryptedPrivateKeyInfo(stored).getKeySpec(secret);

    assertThat(KeyFactory.getInstance(spec.getAlgorithm()).generatePrivate(spec))
        .isEqualTo(keys.getPrivate());
  }
}
