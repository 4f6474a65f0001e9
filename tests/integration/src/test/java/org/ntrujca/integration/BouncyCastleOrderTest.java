package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.integration.Families.MESSAGE;
import static org.ntrujca.integration.Families.SNTRUP;
import static org.ntrujca.integration.Families.SVES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.Provider;
import java.security.Security;
import java.security.UnrecoverableKeyException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.examples.keys.BouncyCastleFirst;
import org.ntrujca.examples.keys.Envelopes;
import org.ntrujca.examples.keys.KeyStores;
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

    BouncyCastleFirst.teach(BC);

    Families.assertSame(SVES, KeyStores.load(file, PASSWORD));
    assertTheExamplesWork();
    assertThatThrownBy(BouncyCastleOrderTest::throughBcfks)
        .isInstanceOf(UnrecoverableKeyException.class);
  }

  @Test
  void ntruIsTheOnlyNameThatItSharesWithUs() {
    List<String> names =
        new ArrayList<>(List.of("NTRU", "NTRUSVES", "NTRUEncrypt", "NTRUStream", "SNTRUP"));
    NtruParameterSpec.values().forEach(set -> names.add(set.getName()));
    for (Provider theirs : List.of(BC, new BouncyCastlePQCProvider())) {
      assertThat(names)
          .filteredOn(
              name ->
                  Stream.of("KeyPairGenerator", "KeyFactory", "Cipher", "KEM")
                      .anyMatch(type -> theirs.getService(type, name) != null))
          .containsExactly("NTRU");
    }
  }

  private static void throughBcfks() throws Exception {
    KeyStore store = KeyStore.getInstance("BCFKS", BC);
    store.load(null, null);
    store.setKeyEntry("alice", SVES.getPrivate(), PASSWORD, AUTHORITY.chain(SVES.getPublic()));
    store.getKey("alice", PASSWORD);
  }

  private void assertTheExamplesWork() throws Exception {
    Families.assertSame(SVES, KeyStores.load(store(SVES), PASSWORD));

    // The two providers share these OIDs, so the keys may be of either's classes.
    KeyPair loaded = KeyStores.load(store(SNTRUP), PASSWORD);
    Families.assertWorkAs(SNTRUP, loaded.getPublic(), loaded.getPrivate());

    X509Certificate certificate = AUTHORITY.issue(SVES.getPublic());
    byte[] envelope = Envelopes.seal(certificate, MESSAGE);
    assertThat(Envelopes.open(certificate, SVES.getPrivate(), envelope)).isEqualTo(MESSAGE);
  }

  private Path store(KeyPair keys) throws Exception {
    Path file = Files.createTempDirectory(folder, "store").resolve("keys.p12");
    KeyStores.store(keys.getPrivate(), AUTHORITY.chain(keys.getPublic()), file, PASSWORD);
    return file;
  }
}
