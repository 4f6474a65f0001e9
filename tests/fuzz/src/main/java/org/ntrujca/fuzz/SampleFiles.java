package org.ntrujca.fuzz;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes128_CBC;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes256_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_PBKDF2;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_hmacWithSHA256;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pbeWithSHAAnd3_KeyTripleDES_CBC;

import java.io.IOException;
import java.io.StringWriter;
import java.math.BigInteger;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.NamedParameterSpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.bouncycastle.asn1.ASN1UTCTime;
import org.bouncycastle.asn1.pkcs.PBKDF2Params;
import org.bouncycastle.asn1.pkcs.PBMAC1Params;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.X509v3CertificateBuilder;
import org.bouncycastle.crypto.util.PBKDF2Config;
import org.bouncycastle.crypto.util.ScryptConfig;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.OutputEncryptor;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.pkcs.PKCS12MacCalculatorBuilder;
import org.bouncycastle.pkcs.PKCS12PfxPduBuilder;
import org.bouncycastle.pkcs.PKCS12SafeBagBuilder;
import org.bouncycastle.pkcs.bc.BcPKCS12PBMac1CalculatorBuilder;
import org.bouncycastle.pkcs.jcajce.JcaPKCS12SafeBagBuilder;
import org.bouncycastle.pkcs.jcajce.JcaPKCS8EncryptedPrivateKeyInfoBuilder;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEOutputEncryptorBuilder;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemWriter;
import org.jspecify.annotations.Nullable;
import org.ntrujca.spec.NtruParameterSpec;

/** A file of each kind that {@code ntru inspect} reads. Passphrases are cheap to try. */
final class SampleFiles {
  static final String PASSPHRASE = "secret";

  private SampleFiles() {}

  static List<byte[]> all() throws Exception {
    List<byte[]> files = new ArrayList<>();
    for (var set : List.of(NtruParameterSpec.EES443EP1, NtruParameterSpec.SNTRUP653)) {
      files.add(Streams.seal(set, Samples.MESSAGE));
      List<PemObject> blocks = blocks(Samples.keys(set));
      for (PemObject block : blocks) {
        String pem = pem(List.of(block));
        files.add(block.getContent());
        files.add(Base64.getEncoder().encode(block.getContent()));
        files.add(pem.getBytes(US_ASCII));
        files.add(pem.replace("\n", "\r\n> ").getBytes(UTF_16));
      }
      files.add(pem(blocks.subList(0, 4)).replace("\n", "\\n").getBytes(US_ASCII));
      files.add(keystore(Samples.keys(set), null)); // A MAC stops every mutation at the door.
      files.add(keystore(Samples.keys(set), pbmac1()));
    }
    return files;
  }

  private static PKCS12MacCalculatorBuilder pbmac1() throws IOException {
    AlgorithmIdentifier hmac = new AlgorithmIdentifier(id_hmacWithSHA256);
    AlgorithmIdentifier pbkdf2 =
        new AlgorithmIdentifier(id_PBKDF2, new PBKDF2Params(new byte[16], 2, 32, hmac));
    return new BcPKCS12PBMac1CalculatorBuilder(new PBMAC1Params(pbkdf2, hmac));
  }

  private static byte[] keystore(KeyPair keys, @Nullable PKCS12MacCalculatorBuilder mac)
      throws Exception {
    OutputEncryptor encryptor =
        new JcePKCSPBEOutputEncryptorBuilder(pbeWithSHAAnd3_KeyTripleDES_CBC)
            .setIterationCount(2)
            .setProvider(new BouncyCastleProvider())
            .setRandom(Samples.random())
            .build(PASSPHRASE.toCharArray());
    X509CertificateHolder certificate = new X509CertificateHolder(certificate(keys.getPublic()));
    return new PKCS12PfxPduBuilder()
        .addData(new JcaPKCS12SafeBagBuilder(keys.getPrivate(), encryptor).build())
        .addData(new PKCS12SafeBagBuilder(certificate).build())
        .addEncryptedData(encryptor, new PKCS12SafeBagBuilder(certificate).build())
        .build(mac, PASSPHRASE.toCharArray())
        .getEncoded();
  }

  private static List<PemObject> blocks(KeyPair keys) throws Exception {
    List<PemObject> blocks = new ArrayList<>();
    blocks.add(new PemObject("PUBLIC KEY", keys.getPublic().getEncoded()));
    blocks.add(new PemObject("PRIVATE KEY", keys.getPrivate().getEncoded()));
    blocks.add(new PemObject("CERTIFICATE", certificate(keys.getPublic())));
    for (byte[] encrypted : encrypted(keys.getPrivate())) {
      blocks.add(new PemObject("ENCRYPTED PRIVATE KEY", encrypted));
    }
    return blocks;
  }

  private static byte[] certificate(PublicKey key) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("Ed25519");
    generator.initialize(NamedParameterSpec.ED25519, Samples.random());
    PrivateKey signer = generator.generateKeyPair().getPrivate();
    X500Name name = new X500Name("CN=Alice,O=Example");
    Time time = new Time(new ASN1UTCTime("300101000000Z"));
    SubjectPublicKeyInfo info = SubjectPublicKeyInfo.getInstance(key.getEncoded());
    return new X509v3CertificateBuilder(name, BigInteger.ONE, time, time, name, info)
        .build(new JcaContentSignerBuilder("Ed25519").build(signer))
        .getEncoded();
  }

  private static List<byte[]> encrypted(PrivateKey key) throws Exception {
    Provider bouncyCastle = new BouncyCastleProvider();
    List<byte[]> encrypted = new ArrayList<>();
    for (JcePKCSPBEOutputEncryptorBuilder scheme :
        List.of(
            new JcePKCSPBEOutputEncryptorBuilder(
                new PBKDF2Config.Builder().withIterationCount(2).build(), id_aes256_CBC),
            new JcePKCSPBEOutputEncryptorBuilder(
                new ScryptConfig.Builder(2, 1, 1).build(), id_aes128_CBC),
            new JcePKCSPBEOutputEncryptorBuilder(pbeWithSHAAnd3_KeyTripleDES_CBC)
                .setIterationCount(2))) {
      scheme.setProvider(bouncyCastle).setRandom(Samples.random());
      encrypted.add(
          new JcaPKCS8EncryptedPrivateKeyInfoBuilder(key)
              .build(scheme.build(PASSPHRASE.toCharArray()))
              .getEncoded());
    }
    return encrypted;
  }

  private static String pem(List<PemObject> blocks) throws IOException {
    StringWriter text = new StringWriter();
    try (PemWriter writer = new PemWriter(text)) {
      for (PemObject block : blocks) {
        writer.writeObject(block);
      }
    }
    return text.toString();
  }
}
