package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.KEM;
import javax.crypto.KeyGenerator;
import org.bouncycastle.jcajce.SecretKeyWithEncapsulation;
import org.bouncycastle.jcajce.spec.KEMGenerateSpec;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.NTRULPRimeParameterSpec;
import org.bouncycastle.pqc.jcajce.spec.NTRUParameterSpec;
import org.bouncycastle.pqc.jcajce.spec.SNTRUPrimeParameterSpec;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.NtruProvider;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Run;

/** An application may hold bcprov at an older version than ours. */
class OldBouncyCastleIT {
  private static final Path OLDEST = Built.file("tools/bcprov-jdk18on.jar");

  @Test
  void everyFamilysKeysAreWrittenAndReadAsWithTheNewest() throws Exception {
    try (URLClassLoader loader = withOldest()) {
      Provider provider =
          (Provider) loader.loadClass(NtruProvider.class.getName()).getConstructor().newInstance();
      for (Named<KeyPair> family : Families.all()) {
        for (Key key : List.of(family.getPayload().getPublic(), family.getPayload().getPrivate())) {
          Key copy = KeyFactory.getInstance(key.getAlgorithm(), provider).translateKey(key);

          assertThat(copy.getClass().getClassLoader()).isSameAs(loader);
          assertThat(copy.getEncoded()).isEqualTo(key.getEncoded());
        }
      }
    }
  }

  /** We do what needs no newer class, and Bouncy Castle's own provider the rest, with our keys. */
  @Test
  void aProgramForItsKemsStillRuns() {
    String classPath = Built.path(Built.PROVIDER, OLDEST, Built.file("test-classes"));
    assertThat(
            Run.of(Jdk.currentJava(), Jdk.SHORT_RUN, "-cp", classPath, OldProgram.class.getName())
                .output()
                .lines())
        .containsExactly(
            "NTRU: keys by NtruJCA, secret by NtruJCA, KeyGenerator by BCPQC",
            "SNTRUPrime: keys by NtruJCA, secret by NtruJCA, KeyGenerator by BCPQC",
            "NTRULPRime: keys by NtruJCA, secret by NtruJCA, KeyGenerator by BCPQC",
            "Cipher by BCPQC",
            "Deriving or wrapping a key as Bouncy Castle does needs bcprov 1.87 or later");
  }

  static final class OldProgram {
    private OldProgram() {}

    public static void main(String[] args) throws GeneralSecurityException {
      Security.insertProviderAt(new NtruProvider(), 1);
      Security.addProvider(new BouncyCastlePQCProvider());
      KeyPair keys = run("NTRU", NTRUParameterSpec.ntruhrss701);
      run("SNTRUPrime", SNTRUPrimeParameterSpec.sntrup761);
      run("NTRULPRime", NTRULPRimeParameterSpec.ntrulpr761);

      Cipher cipher = Cipher.getInstance("NTRU");
      cipher.init(Cipher.WRAP_MODE, keys.getPublic());
      System.out.println("Cipher by " + cipher.getProvider().getName());
      try {
        Cipher.getInstance("NTRU", "NtruJCA").init(Cipher.WRAP_MODE, keys.getPublic());
      } catch (InvalidKeyException e) {
        System.out.println(e.getMessage());
      }
    }

    private static KeyPair run(String name, AlgorithmParameterSpec set)
        throws GeneralSecurityException {
      KeyPairGenerator generator = KeyPairGenerator.getInstance(name);
      generator.initialize(set);
      KeyPair keys = generator.generateKeyPair();
      PublicKey publicKey =
          KeyFactory.getInstance(name)
              .generatePublic(new X509EncodedKeySpec(keys.getPublic().getEncoded()));
      KeyGenerator secrets = KeyGenerator.getInstance(name);
      secrets.init(new KEMGenerateSpec(publicKey, "AES"));
      var sent = (SecretKeyWithEncapsulation) secrets.generateKey();
      var receiver = KEM.getInstance(name).newDecapsulator(keys.getPrivate());
      boolean agree =
          Arrays.equals(
              receiver.decapsulate(sent.getEncapsulation()).getEncoded(), sent.getEncoded());
      System.out.printf(
          "%s: keys by %s, %s by %s, KeyGenerator by %s%n",
          name,
          generator.getProvider().getName(),
          agree ? "secret" : "another secret",
          receiver.providerName(),
          secrets.getProvider().getName());
      return keys;
    }
  }

  /**
   * For the paths that no key above takes. ProGuard fails on a reference that it cannot resolve.
   */
  @Test
  void everyMemberThatWeUseIsThere(@TempDir Path folder) {
    Run run =
        Shrinkers.proguard(
            List.of("-injars", Built.PROVIDER, "-libraryjars", OLDEST + "(!META-INF/**)"),
            List.of("-outjars", folder.resolve("out.jar"), "-dontshrink", "-dontobfuscate"));

    assertThat(run.output()).doesNotContain("can't find");
  }

  private static URLClassLoader withOldest() throws IOException {
    URL[] jars = {Built.PROVIDER.toUri().toURL(), OLDEST.toUri().toURL()};
    return new URLClassLoader(jars, ClassLoader.getPlatformClassLoader());
  }
}
