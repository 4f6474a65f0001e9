package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.cert.CertificateFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.ntrujca.examples.keys.KeyStores;
import org.ntrujca.interfaces.NtruKey;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Run;
import org.ntrujca.support.Slow;

/** The JDK's keytool. */
@Slow
@ParameterizedClass
@EnumSource(Jdk.class)
class KeytoolIT extends WithProvider {
  private static final List<String> WITH_PROVIDER =
      List.of("-providerpath", Built.PURE_JAVA, "-providerclass", "org.ntrujca.NtruProvider");
  private static final List<String> ALICE = List.of("-alias", "alice", "-dname", "CN=Alice");

  @Parameter Jdk jdk;
  @TempDir Path folder;

  @Test
  void theExampleMakesAKeyAndItsCertificate() throws Exception {
    Run run = Page.KEYS.run("Make a key with keytool", jdk, folder);
    assertThat(run.output() + run.err())
        .contains(jdk == Jdk.JDK_17 ? "-1 bit" : "ees743ep1")
        .doesNotContain("WARNING");

    KeyPair keys = assertHolds("ees743ep1");
    try (InputStream in = Files.newInputStream(folder.resolve("alice.crt"))) {
      assertThat(CertificateFactory.getInstance("X.509").generateCertificate(in).getPublicKey())
          .isEqualTo(keys.getPublic());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "-keyalg NTRUEncrypt, ees743ep1",
    "-keyalg NTRUSVES -keysize 443, ees443ep1",
    "-keyalg NTRUSVES -groupname ntru743-flat, ntru743-flat",
    "-keyalg SNTRUP, sntrup761",
  })
  void optionsSelectTheSet(String options, String set) throws Exception {
    AUTHORITY.storeAs("ca", store(), PASSWORD);
    keytool("-genkeypair", ALICE, "-signer", "ca", List.of(options.split(" ")), WITH_PROVIDER)
        .output();
    assertHolds(set);
  }

  @Test
  void theKeySignsNeitherItsCertificateNorARequest() throws Exception {
    assertRefused(keytool("-genkeypair", ALICE, "-keyalg", "NTRUSVES", WITH_PROVIDER), "signature");
    storeAlice(store());
    assertRefused(keytool("-certreq", "-alias", "alice", WITH_PROVIDER), "signature");
  }

  @Test
  void copyingAStoreNeedsTheProviderButListingDoesNot() throws Exception {
    Path source = storeAlice(folder.resolve("source.p12"));
    List<Object> copy =
        List.of(
            List.of("-importkeystore", "-srckeystore", source, "-srcalias", "alice"),
            List.of("-srcstorepass", Page.PASSWORD));
    assertRefused(keytool(copy), "UnrecoverableKeyException");

    keytool(copy, WITH_PROVIDER).output();

    Families.assertSame(Families.SVES, assertHolds("ees743ep1"));
    assertThat(keytool("-list").output()).contains("alice", "PrivateKeyEntry");
  }

  private Run keytool(Object... arguments) {
    return Run.of(
        jdk.tool("keytool"),
        "-J-Duser.language=en",
        "-J" + Jdk.SHORT_RUN,
        List.of(arguments),
        List.of("-keystore", store(), "-storepass", Page.PASSWORD));
  }

  private Path store() {
    return folder.resolve("keys.p12");
  }

  private static Path storeAlice(Path file) throws Exception {
    KeyPair keys = Families.SVES;
    KeyStores.store(keys.getPrivate(), AUTHORITY.chain(keys.getPublic()), file, PASSWORD);
    return file;
  }

  private KeyPair assertHolds(String set) throws Exception {
    KeyPair keys = KeyStores.load(store(), PASSWORD);
    assertThat(((NtruKey) keys.getPrivate()).getParams()).hasFieldOrPropertyWithValue("name", set);
    Families.assertWorkAs(keys, keys.getPublic(), keys.getPrivate());
    return keys;
  }

  private static void assertRefused(Run run, String cause) {
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("keytool error").containsIgnoringCase(cause);
  }
}
