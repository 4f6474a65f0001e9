package org.ntrujca.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.Provider;
import java.security.PublicKey;
import javax.crypto.Cipher;
import javax.crypto.CipherOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.ReplayRandom;

/** The changelog's steps for Java programs. {@link ManualTest} holds their text to this. */
@ExtendWith(InstalledProvider.class)
class UpgradingTest {
  private static final KeyPair KEYS = Ntru.generateKeyPair(NtruParameterSpec.EES743EP1);
  private static final NtruParameterSpec WEAK = NtruParameterSpec.forName("draft-ees251ep6");
  private static final byte[] MESSAGE = "a report".getBytes(UTF_8);

  private final PublicKey key = KEYS.getPublic();
  private final byte[] aad = {7};
  private final InputStream source = new ByteArrayInputStream(MESSAGE);
  private final ByteArrayOutputStream sink = new ByteArrayOutputStream();

  @Test
  void aSourceIsPassedToSeal() throws Exception {
    Ntru.seal(key, source, sink, aad);

    assertThat(Ntru.open(KEYS.getPrivate(), sink.toByteArray(), aad)).isEqualTo(MESSAGE);
  }

  @Test
  void codeThatWritesIsPassedToSeal() throws Exception {
    ByteArrayOutputStream report = new ByteArrayOutputStream();
    report.writeBytes(MESSAGE);

    Ntru.seal(key, out -> report.writeTo(out), sink, aad);

    assertThat(Ntru.open(KEYS.getPrivate(), sink.toByteArray(), aad)).isEqualTo(MESSAGE);
  }

  @Test
  void theStreamCipherTakesOnesOwnRandomness() throws Exception {
    ReplayRandom random = new ReplayRandom(new byte[32]);
    KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.SNTRUP761);
    Cipher cipher = Cipher.getInstance("NTRUStream");
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic(), random);

    assertThat(Ntru.open(keys.getPrivate(), cipher.doFinal(MESSAGE), null)).isEqualTo(MESSAGE);
    assertThat(random.remaining()).isZero();
  }

  @Test
  void theFileBeneathACipherStreamIsAResourceOfItsOwn(@TempDir Path folder) throws Exception {
    Path path = folder.resolve("sealed");
    Cipher cipher = Cipher.getInstance("NTRUStream");
    cipher.init(Cipher.ENCRYPT_MODE, key);
    copy(cipher, path);
    assertThat(Ntru.open(KEYS.getPrivate(), Files.readAllBytes(path), null)).isEqualTo(MESSAGE);

    source.reset();
    cipher.init(Cipher.DECRYPT_MODE, KEYS.getPrivate());
    assertThatIOException().isThrownBy(() -> copy(cipher, path)).withMessageContaining("NTRS");
  }

  private void copy(Cipher cipher, Path path) throws IOException {
    try (var file = Files.newOutputStream(path);
        var out = new CipherOutputStream(file, cipher)) {
      source.transferTo(out);
    }
  }

  @Test
  void anIndexMultiplierMustBeNamed() {
    Provider provider = new NtruProvider().configure("multiplier=pattern");

    assertThat(((NtruProvider) provider).multiplier(WEAK)).isEqualTo("pattern");
    assertThat(new NtruProvider().multiplier(WEAK)).isIn("avx2", "java");
  }

  @Test
  void aWeakKeyNeedsItsSetsName() throws Exception {
    KeyPair keys = Ntru.generateKeyPair(WEAK);
    Cipher cipher = Cipher.getInstance("NTRU/draft-ees251ep6/SVES");

    for (Cipher named : new Cipher[] {cipher, Ntru.cipher("NTRU/draft-ees251ep6/SVES")}) {
      named.init(Cipher.ENCRYPT_MODE, keys.getPublic());
      assertThat(Ntru.decrypt(keys.getPrivate(), named.doFinal(MESSAGE))).isEqualTo(MESSAGE);
    }
    assertThatThrownBy(() -> Ntru.encrypt(keys.getPublic(), MESSAGE))
        .isInstanceOf(InvalidKeyException.class);
  }
}
