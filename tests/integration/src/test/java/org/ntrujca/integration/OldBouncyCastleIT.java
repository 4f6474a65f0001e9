package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.Provider;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.NtruProvider;
import org.ntrujca.support.Run;

/** An application may hold bcprov at an older version than ours. */
class OldBouncyCastleIT {
  private static final Path OLDEST = Built.file("tools/bcprov-jdk18on.jar");

  @Test
  void everyFamilysKeysAreWrittenAndReadAsWithTheNewest() throws Exception {
    try (URLClassLoader loader = withOldest()) {
      Provider provider =
          (Provider) loader.loadClass(NtruProvider.class.getName()).getConstructor().newInstance();
      KeyFactory factory = KeyFactory.getInstance("NTRU", provider);
      for (Named<KeyPair> family : Families.all()) {
        for (Key key : List.of(family.getPayload().getPublic(), family.getPayload().getPrivate())) {
          Key copy = factory.translateKey(key);

          assertThat(copy.getClass().getClassLoader()).isSameAs(loader);
          assertThat(copy.getEncoded()).isEqualTo(key.getEncoded());
        }
      }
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
