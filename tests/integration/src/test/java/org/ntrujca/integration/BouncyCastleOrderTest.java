package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.integration.Families.MESSAGE;
import static org.ntrujca.integration.Families.SNTRUP;
import static org.ntrujca.integration.Families.SVES;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.UnrecoverableKeyException;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.pqc.jcajce.interfaces.NTRUKey;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.examples.BesideBouncyCastle;
import org.ntrujca.examples.keys.Envelopes;
import org.ntrujca.examples.keys.KeyStores;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.spec.NtruParameterSpec;

/** Certificates, keystores and CMS, wherever Bouncy Castle stands in the list of providers. */
class BouncyCastleOrderTest extends WithProvider {
  private static final BouncyCastleProvider BC = new BouncyCastleProvider();

  @TempDir Path folder;

  @Test
  void afterUs() throws Exception {
    Security.addProvider(BC);
    assertTheExamplesWork();
  }

  @Test
  void beforeUs() throws Exception {
    uninstall();
    Security.addProvider(BC);
    install();
    assertTheExamplesWork();
  }

  /** One test, because Bouncy Castle keeps a converter for the life of the JVM. */
  @Test
  void atPositionOneItMustBeTaughtOurKeys() throws Exception {
    Path file = store(SVES);
    Security.insertProviderAt(BC, 1);
    assertThat(AUTHORITY.issue(SVES.getPublic()).getPublicKey()).isNull();
    assertThatThrownBy(() -> KeyStores.load(file, PASSWORD)).isInstanceOf(IOException.class);

    assertThatThrownBy(() -> throughStore("BCFKS", SVES))
        .isInstanceOf(UnrecoverableKeyException.class);

    Security.removeProvider(BC.getName());
    Provider taught = BesideBouncyCastle.teachItOurKeys();
    NtruProvider.registerKeysWith(taught);
    Security.removeProvider(taught.getName());
    Security.insertProviderAt(taught, 1);

    Families.assertSame(SVES, KeyStores.load(file, PASSWORD));
    assertTheExamplesWork();
    uninstall();
    Security.addProvider(taught); // Ours need not be installed.
    for (String type : List.of("BCFKS", "PKCS12")) {
      Families.assertSame(SVES, throughStore(type, SVES));
    }
    for (Named<KeyPair> family : Families.ciphers()) {
      var info = SubjectPublicKeyInfo.getInstance(family.getPayload().getPublic().getEncoded());
      assertThat(BouncyCastleProvider.getPublicKey(info))
          .isEqualTo(family.getPayload().getPublic());
    }
  }

  @Test
  void onlyBouncyCastleCanBeTaught() {
    assertThatThrownBy(() -> NtruProvider.registerKeysWith(OURS))
        .isInstanceOf(InvalidParameterException.class);
  }

  /** The JDK's parser asks for the key by its identifier, and so asks us. */
  @Test
  void withUsFirstACertificatesKeySuitsBouncyCastlesServices() throws Exception {
    uninstall();
    Security.addProvider(BC);
    BesideBouncyCastle.takeOverItsKems();
    PublicKey key =
        AUTHORITY
            .issue(Ntru.generateKeyPair(NtruParameterSpec.NTRUHRSS701).getPublic())
            .getPublicKey();

    assertThat(key).isInstanceOf(NtruPublicKey.class).isInstanceOf(NTRUKey.class);
    Cipher theirs = Cipher.getInstance("NTRU", BC);
    theirs.init(Cipher.WRAP_MODE, key);
    assertThat(theirs.wrap(new SecretKeySpec(new byte[16], "AES"))).hasSize(1138 + 24);
  }

  /** Through a keystore of Bouncy Castle's, which also parses the certificate. */
  private static KeyPair throughStore(String type, KeyPair keys) throws Exception {
    KeyStore store = KeyStore.getInstance(type, "BC");
    store.load(null, null);
    store.setKeyEntry("alice", keys.getPrivate(), PASSWORD, AUTHORITY.chain(keys.getPublic()));
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    store.store(file, PASSWORD);
    store.load(new ByteArrayInputStream(file.toByteArray()), PASSWORD);
    PrivateKey key = (PrivateKey) store.getKey("alice", PASSWORD);
    return new KeyPair(store.getCertificate("alice").getPublicKey(), key);
  }

  private void assertTheExamplesWork() throws Exception {
    Families.assertSame(SVES, KeyStores.load(store(SVES), PASSWORD));

    // The two providers share these OIDs, so the keys may be of either's classes.
    KeyPair loaded = KeyStores.load(store(SNTRUP), PASSWORD);
    Families.assertWorkAs(SNTRUP, loaded.getPublic(), loaded.getPrivate());

    X509Certificate certificate = AUTHORITY.issue(SVES.getPublic());
    byte[] envelope = Envelopes.seal(List.of(certificate), MESSAGE);
    assertThat(Envelopes.open(certificate, SVES.getPrivate(), envelope)).isEqualTo(MESSAGE);
  }

  private Path store(KeyPair keys) throws Exception {
    Path file = Files.createTempDirectory(folder, "store").resolve("keys.p12");
    KeyStores.store(keys.getPrivate(), AUTHORITY.chain(keys.getPublic()), file, PASSWORD);
    return file;
  }
}
