package org.ntrujca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.Fixture.PROVIDER;
import static org.ntrujca.spec.NtruParameterSpec.EES743EP1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.security.InvalidParameterException;
import java.security.KeyFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.Project;

/** The provider's settings. This module's tests run without the native jar. */
class ConfigurationTest {
  @Test
  void theProviderHasItsNameAndTheBuildsVersion() {
    assertThat(PROVIDER.getName()).isEqualTo("NtruJCA");
    assertThat(PROVIDER.getVersionStr()).isEqualTo(Project.version());
  }

  @Test
  void withoutTheNativeJarAutoMeansJavaAndSaysWhy() {
    assertThat(PROVIDER.multiplier(EES743EP1)).isEqualTo("java");
    assertThat(PROVIDER.nativeStatus()).contains("off", "ntru-avx2");
    assertThatThrownBy(() -> PROVIDER.configure("multiplier=avx2"))
        .isInstanceOf(InvalidParameterException.class)
        .hasMessageContaining(PROVIDER.nativeStatus());
  }

  @Test
  void autoChoosesNoIndexMultiplierForAnySet() {
    assertThat(NtruParameterSpec.values()).extracting(PROVIDER::multiplier).containsOnly("java");
  }

  @Test
  void configureReturnsANewProviderAndKeepsWhatItIsNotGiven() {
    NtruProvider named = PROVIDER.configure("multiplier=pattern, name=Second");
    NtruProvider again = named.configure("multiplier=LEE");
    assertThat(named.multiplier(EES743EP1)).isEqualTo("pattern");
    assertThat(again.multiplier(EES743EP1)).isEqualTo("lee");
    assertThat(again.getName()).isEqualTo("Second");
    assertThat(PROVIDER.multiplier(EES743EP1)).isEqualTo("java");
  }

  @Test
  void aDeserialisedProviderWorksAndKeepsItsSettings() throws Exception {
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(stored)) {
      out.writeObject(PROVIDER.configure("multiplier=lee, name=Stored"));
    }

    NtruProvider copy =
        (NtruProvider)
            new ObjectInputStream(new ByteArrayInputStream(stored.toByteArray())).readObject();

    assertThat(copy.getName()).isEqualTo("Stored");
    assertThat(copy.multiplier(EES743EP1)).isEqualTo("lee");
    assertThat(KeyFactory.getInstance("NTRUSVES", copy).translateKey(Fixture.KEYS.getPublic()))
        .isEqualTo(Fixture.KEYS.getPublic());
  }

  @ParameterizedTest
  @ValueSource(strings = {"multiplier=fft", "multiplier", "name=", "speed=high", "name=A,"})
  void aBadSettingIsRefused(String settings) {
    assertThatThrownBy(() -> PROVIDER.configure(settings))
        .isInstanceOf(InvalidParameterException.class);
  }

  @Test
  void theSystemPropertySetsTheDefault() {
    try {
      System.setProperty("org.ntrujca.multiplier", "bailey");
      assertThat(new NtruProvider().multiplier(EES743EP1)).isEqualTo("bailey");
      System.setProperty("org.ntrujca.multiplier", "fft");
      assertThatThrownBy(NtruProvider::new)
          .isInstanceOf(InvalidParameterException.class)
          .hasMessageContainingAll("fft", "avx2");
    } finally {
      System.clearProperty("org.ntrujca.multiplier");
    }
  }
}
