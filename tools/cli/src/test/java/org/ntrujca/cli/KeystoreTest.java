package org.ntrujca.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_PBKDF2;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_hmacWithSHA256;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pbeWithSHAAnd3_KeyTripleDES_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pkcs8ShroudedKeyBag;
import static org.ntrujca.cli.Samples.ISSUER;
import static org.ntrujca.cli.Samples.KEYS;
import static org.ntrujca.cli.Samples.OTHER_KEYS;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Map;
import org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo;
import org.bouncycastle.asn1.pkcs.PBKDF2Params;
import org.bouncycastle.asn1.pkcs.PBMAC1Params;
import org.bouncycastle.asn1.pkcs.PKCS12PBEParams;
import org.bouncycastle.asn1.pkcs.SafeBag;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.pkcs.PKCS12PfxPduBuilder;
import org.bouncycastle.pkcs.PKCS12SafeBag;
import org.bouncycastle.pkcs.bc.BcPKCS12MacCalculatorBuilder;
import org.bouncycastle.pkcs.bc.BcPKCS12PBMac1CalculatorBuilder;
import org.bouncycastle.pkcs.jcajce.JcaPKCS12SafeBagBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A PKCS #12 keystore as a key file. */
class KeystoreTest extends InFolder {
  private static final String PASSWORD = "changeit";
  private static final String STORE = " --key @keys.p12 --passphrase-env PASS";

  @BeforeEach
  void writeStore() throws Exception {
    cli.environment.put("PASS", PASSWORD);
    cli.write("keys.p12", jdkStore(Map.of("ca", ISSUER, "alice", KEYS)));
  }

  @Test
  void itsOneNtruKeyServesEveryCommand() {
    byte[] stream = cli.run("encrypt" + STORE, new byte[] {42}).bytes();

    assertThat(cli.run("decrypt" + STORE, stream).bytes()).containsExactly(42);
    assertThat(cli.run("pubkey" + STORE).text()).isEqualTo(Samples.PUBLIC);
    assertThat(cli.run("convert --no-passphrase" + STORE).text()).isEqualTo(Samples.PRIVATE);
    assertThat(cli.run("convert" + STORE).text()).startsWith("-----BEGIN ENCRYPTED PRIVATE KEY");
    assertThat(cli.run("inspect" + STORE).text()).contains("alias alice", "a private key for EC");
    assertThat(cli.run("inspect @keys.p12").text()).contains("PKCS #12 keystore");
  }

  @Test
  void aWrongPasswordIsCalledSo() {
    cli.typed.add("a guess");

    assertThat(cli.run("pubkey -k @keys.p12").error()).contains("the passphrase is wrong");
  }

  @Test
  void twoKeysAreNamedByTheirAliases() throws Exception {
    cli.write("keys.p12", jdkStore(Map.of("alice", KEYS, "bob", OTHER_KEYS)));

    assertThat(cli.run("decrypt" + STORE).error()).contains("alias alice", "alias bob");
  }

  @Test
  void itIsNeverReplacedByLessThanItHolds() {
    assertThat(cli.run("convert -f -o @keys.p12" + STORE).error()).contains("more than this key");
    assertThat(cli.run("pubkey -k @key.pem -f -o @keys.p12").error()).contains("a private key");
  }

  @Test
  void itsMacIsCheckedInTheNewerFormToo() throws Exception {
    AlgorithmIdentifier hmac = new AlgorithmIdentifier(id_hmacWithSHA256);
    AlgorithmIdentifier pbkdf2 =
        new AlgorithmIdentifier(id_PBKDF2, new PBKDF2Params(new byte[16], 100, 32, hmac));
    byte[] store =
        new PKCS12PfxPduBuilder()
            .addData(new JcaPKCS12SafeBagBuilder(KEYS.getPrivate()).build())
            .build(
                new BcPKCS12PBMac1CalculatorBuilder(new PBMAC1Params(pbkdf2, hmac)),
                PASSWORD.toCharArray())
            .getEncoded();
    cli.typed.add("a guess");

    assertThat(cli.run("pubkey --passphrase-env PASS", store).text()).isEqualTo(Samples.PUBLIC);
    assertThat(cli.run("pubkey", store).error()).contains("the passphrase is wrong");
  }

  @Test
  void itsPartsShareOneLimitOnIterations() throws Exception {
    AlgorithmIdentifier costliest =
        new AlgorithmIdentifier(
            pbeWithSHAAnd3_KeyTripleDES_CBC, new PKCS12PBEParams(new byte[8], 10_000_000));
    SafeBag bag =
        new SafeBag(pkcs8ShroudedKeyBag, new EncryptedPrivateKeyInfo(costliest, new byte[8]));
    cli.write(
        "keys.p12",
        new PKCS12PfxPduBuilder()
            .addData(new PKCS12SafeBag(bag))
            .build(new BcPKCS12MacCalculatorBuilder(), PASSWORD.toCharArray())
            .getEncoded());

    assertThat(cli.run("pubkey" + STORE).error()).contains("10000000 iterations in all");
  }

  private static byte[] jdkStore(Map<String, KeyPair> entries) throws Exception {
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    for (Map.Entry<String, KeyPair> entry : entries.entrySet()) {
      KeyPair keys = entry.getValue();
      byte[] der = Samples.certificate("CN=" + entry.getKey(), keys.getPublic());
      Certificate[] chain = {
        CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(der))
      };
      store.setKeyEntry(entry.getKey(), keys.getPrivate(), PASSWORD.toCharArray(), chain);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    store.store(file, PASSWORD.toCharArray());
    return file.toByteArray();
  }
}
