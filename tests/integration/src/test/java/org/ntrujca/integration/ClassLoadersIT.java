package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.ntrujca.integration.Families.MESSAGE;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Test;
import org.ntrujca.NtruProvider;
import org.ntrujca.interfaces.NtruKey;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** Two copies of the jars in one JVM, as two web applications have. */
class ClassLoadersIT {
  @Test
  void theyExchangeKeysAndSetsAndBothLoadTheKernel() throws Exception {
    try (URLClassLoader loader = secondCopy()) {
      NtruProvider ours = new NtruProvider();
      Provider theirs = providerOf(loader);
      KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRUSVES", theirs);
      AlgorithmParameterSpec ourSet = NtruParameterSpec.EES443EP1;
      generator.initialize(ourSet);
      KeyPair theirKeys = generator.generateKeyPair();
      assertThat(theirKeys.getPublic()).isNotInstanceOf(NtruKey.class);

      assertExchange(ours, theirs, theirKeys);
      assertExchange(theirs, ours, theirKeys);
      assertExchange(theirs, ours, Families.SVES);
      assertExchange(ours, theirs, Families.SVES);
      assertThat(KeyFactory.getInstance("NTRUSVES", ours).translateKey(theirKeys.getPrivate()))
          .isInstanceOf(NtruKey.class);
      assertThat(theirs.getClass().getMethod("nativeStatus").invoke(theirs))
          .isEqualTo(ours.nativeStatus());
    }
  }

  @Test
  void aRawSpecOfTheOtherCopyIsCalledSo() throws Exception {
    try (URLClassLoader loader = secondCopy()) {
      KeyFactory theirs = KeyFactory.getInstance("NTRUSVES", providerOf(loader));
      NamedParameterSpec set = NtruParameterSpec.EES743EP1;

      assertThat(
              List.of(
                  catchThrowable(() -> theirs.generatePublic(new NtruPublicKeySpec(set, MESSAGE))),
                  catchThrowable(
                      () -> theirs.generatePrivate(new NtruPrivateKeySpec(set, MESSAGE))),
                  catchThrowable(
                      () -> theirs.getKeySpec(Families.SVES.getPublic(), NtruPublicKeySpec.class))))
          .allSatisfy(
              refusal ->
                  assertThat(refusal)
                      .isInstanceOf(InvalidKeySpecException.class)
                      .hasMessageContaining("another class loader"));
    }
  }

  private static URLClassLoader secondCopy() throws IOException {
    URL[] jars = {
      Built.PROVIDER.toUri().toURL(), Built.AVX2.toUri().toURL(), Built.BCPROV.toUri().toURL()
    };
    return new URLClassLoader(jars, ClassLoader.getPlatformClassLoader());
  }

  private static Provider providerOf(ClassLoader loader) throws ReflectiveOperationException {
    return (Provider) loader.loadClass(NtruProvider.class.getName()).getConstructor().newInstance();
  }

  private static void assertExchange(Provider sender, Provider receiver, KeyPair keys)
      throws Exception {
    Cipher encryptor = Cipher.getInstance("NTRUSVES", sender);
    encryptor.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    Cipher decryptor = Cipher.getInstance("NTRUSVES", receiver);
    decryptor.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    assertThat(decryptor.doFinal(encryptor.doFinal(MESSAGE))).isEqualTo(MESSAGE);
  }
}
