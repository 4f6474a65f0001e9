package org.ntrujca.kat.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.Project;

/** What a release wrote, in {@code kat/frozen/<format version>/<set>}, opens for ever. */
class FrozenFormatsTest {
  static List<Specimen> specimens() throws IOException {
    try (Stream<Path> files = Files.walk(Project.path("kat/frozen"))) {
      return files
          .filter(file -> file.endsWith("private.der"))
          .sorted()
          .map(file -> new Specimen(file.getParent()))
          .toList();
    }
  }

  static Stream<Specimen> streams() throws IOException {
    return specimens().stream().filter(specimen -> specimen.has("stream.bin"));
  }

  static Stream<Specimen> serialisedPairs() throws IOException {
    return specimens().stream().filter(specimen -> specimen.has("pair.ser"));
  }

  @Test
  void everySetHasASpecimen() throws IOException {
    assertThat(specimens()).map(Specimen::set).containsAll(NtruParameterSpec.values());
  }

  @ParameterizedTest
  @MethodSource("specimens")
  void keysDecodeAndEncodeUnchanged(Specimen specimen) throws Exception {
    NtruPrivateKey key = privateKey(specimen);
    assertThat(key.getParams()).isEqualTo(specimen.set());
    assertThat(key.getEncoded()).isEqualTo(specimen.read("private.der"));
    assertThat(key.getPublicKey()).isEqualTo(publicKey(specimen));
    assertThat(key.getPublicKey().getEncoded()).isEqualTo(specimen.read("public.der"));
  }

  @ParameterizedTest
  @MethodSource("specimens")
  void ciphertextsOpen(Specimen specimen) throws Exception {
    NtruPrivateKey key = privateKey(specimen);
    byte[] ciphertext = specimen.read("ciphertext.bin");
    assertThat(specimen.isKem() ? Ntru.decapsulate(key, ciphertext) : Ntru.decrypt(key, ciphertext))
        .isEqualTo(specimen.read("plaintext.bin"));
  }

  @ParameterizedTest
  @MethodSource("streams")
  void streamsOpen(Specimen specimen) throws Exception {
    InputStream source = new ByteArrayInputStream(specimen.read("stream.bin"));
    try (InputStream in = Ntru.decrypting(privateKey(specimen), source, Specimen.AAD)) {
      assertThat(in.readAllBytes()).isEqualTo(Specimen.streamPlaintext());
    }
  }

  @ParameterizedTest
  @MethodSource("serialisedPairs")
  void serialisedKeysOpen(Specimen specimen) throws Exception {
    InputStream source = new ByteArrayInputStream(specimen.read("pair.ser"));
    try (ObjectInputStream in = new ObjectInputStream(source)) {
      KeyPair keys = (KeyPair) in.readObject();
      assertThat(keys.getPublic()).isEqualTo(publicKey(specimen));
      assertThat(keys.getPrivate()).isEqualTo(privateKey(specimen));
    }
  }

  private static PublicKey publicKey(Specimen specimen)
      throws GeneralSecurityException, IOException {
    return factory(specimen).generatePublic(new X509EncodedKeySpec(specimen.read("public.der")));
  }

  private static NtruPrivateKey privateKey(Specimen specimen)
      throws GeneralSecurityException, IOException {
    PKCS8EncodedKeySpec spec = new PKCS8EncodedKeySpec(specimen.read("private.der"));
    return (NtruPrivateKey) factory(specimen).generatePrivate(spec);
  }

  private static KeyFactory factory(Specimen specimen) throws GeneralSecurityException {
    String algorithm = ParameterSets.named(specimen.set().getName()).algorithm();
    return KeyFactory.getInstance(algorithm, new NtruProvider());
  }
}
