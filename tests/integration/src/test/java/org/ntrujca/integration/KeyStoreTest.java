package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.integration.Families.SVES;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.KeyStore.PasswordProtection;
import java.security.KeyStore.PrivateKeyEntry;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.examples.keys.KeyStores;

/** The JDK's keystores. */
class KeyStoreTest extends WithProvider {
  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource(Families.ALL)
  void theExampleStoresAndLoadsPkcs12(KeyPair keys) throws Exception {
    Path file = folder.resolve("keys.p12");
    // The store wipes the encoding that it was given, which must not be the key's own.
    KeyStores.store(keys.getPrivate(), AUTHORITY.chain(keys.getPublic()), file, PASSWORD);
    KeyPair loaded = KeyStores.load(file, PASSWORD);

    Families.assertSame(keys, loaded);
    Families.assertWorkAs(keys, loaded.getPublic(), loaded.getPrivate());
  }

  @ParameterizedTest
  @MethodSource(Families.ALL)
  void theOlderStoresKeepAnEntry(KeyPair keys) throws Exception {
    var protection = new PasswordProtection(PASSWORD);
    var entry = new PrivateKeyEntry(keys.getPrivate(), AUTHORITY.chain(keys.getPublic()));
    for (String type : List.of("JKS", "JCEKS")) {
      KeyStore store = empty(type);
      store.setEntry("alice", entry, protection);
      ByteArrayOutputStream stored = new ByteArrayOutputStream();
      store.store(stored, PASSWORD);
      store.load(new ByteArrayInputStream(stored.toByteArray()), PASSWORD);

      var read = (PrivateKeyEntry) store.getEntry("alice", protection);
      Families.assertSame(
          keys, new KeyPair(read.getCertificate().getPublicKey(), read.getPrivateKey()));
    }
  }

  @Test
  void withoutTheProviderAStoreOpensButItsKeyDoesNot() throws Exception {
    Path file = folder.resolve("keys.p12");
    KeyStores.store(SVES.getPrivate(), AUTHORITY.chain(SVES.getPublic()), file, PASSWORD);
    uninstall();

    KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD);

    assertThat(store.isKeyEntry("alice")).isTrue();
    assertThatThrownBy(() -> store.getKey("alice", PASSWORD))
        .isInstanceOf(UnrecoverableKeyException.class);
  }

  @Test
  void aPrivateKeyNeedsACertificate() throws Exception {
    KeyStore store = empty("PKCS12");
    assertThatThrownBy(
            () -> store.setKeyEntry("alice", SVES.getPrivate(), PASSWORD, new Certificate[0]))
        .hasMessageContaining("certificate chain");
  }

  /** JDK 17 names a generic key in capitals, and an entry compares the two names exactly. */
  @Test
  void anEntryJoinsOurPrivateKeyToACertificatesGenericKey() throws Exception {
    uninstall();
    Certificate[] parsedEarly = AUTHORITY.chain(SVES.getPublic());
    install();

    var entry = new PrivateKeyEntry(SVES.getPrivate(), parsedEarly);

    Families.assertWorkAs(SVES, entry.getCertificate().getPublicKey(), entry.getPrivateKey());
  }

  private static KeyStore empty(String type) throws Exception {
    KeyStore store = KeyStore.getInstance(type);
    store.load(null, null);
    return store;
  }
}
