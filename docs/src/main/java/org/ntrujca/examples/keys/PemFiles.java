package org.ntrujca.examples.keys;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.PKCS8Generator;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.bouncycastle.openssl.jcajce.JcaPKCS8Generator;
import org.bouncycastle.openssl.jcajce.JceOpenSSLPKCS8EncryptorBuilder;
import org.bouncycastle.operator.InputDecryptorProvider;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.OutputEncryptor;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfo;
import org.bouncycastle.pkcs.PKCSException;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEInputDecryptorProviderBuilder;

/** Writes and reads a public key followed by its private key under a password. */
public final class PemFiles {
  private PemFiles() {}

  public static void write(KeyPair keys, char[] password, Writer out)
      throws IOException, OperatorCreationException {
    OutputEncryptor encryptor =
        new JceOpenSSLPKCS8EncryptorBuilder(PKCS8Generator.AES_256_CBC)
            .setProvider(new BouncyCastleProvider())
            .setPRF(PKCS8Generator.PRF_HMACSHA256)
            .setIterationCount(600_000)
            .setPassword(password)
            .build();
    try (JcaPEMWriter pem = new JcaPEMWriter(out)) {
      pem.writeObject(keys.getPublic());
      pem.writeObject(new JcaPKCS8Generator(keys.getPrivate(), encryptor)); // null: no password
    }
  }

  public static KeyPair read(Reader in, char[] password) throws IOException, PKCSException {
    InputDecryptorProvider decryptor =
        new JcePKCSPBEInputDecryptorProviderBuilder()
            .setProvider(new BouncyCastleProvider())
            .build(password);
    JcaPEMKeyConverter converter = new JcaPEMKeyConverter().setProvider("NtruJCA");
    try (PEMParser pem = new PEMParser(in)) {
      PublicKey publicKey = converter.getPublicKey((SubjectPublicKeyInfo) pem.readObject());
      var locked = (PKCS8EncryptedPrivateKeyInfo) pem.readObject();
      PrivateKey privateKey = converter.getPrivateKey(locked.decryptPrivateKeyInfo(decryptor));
      return new KeyPair(publicKey, privateKey);
    }
  }
}
