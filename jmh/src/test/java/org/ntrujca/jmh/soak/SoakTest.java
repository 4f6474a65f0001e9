package org.ntrujca.jmh.soak;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;

/** A short soak. The multiplier {@code auto} is avx2 where that loads. */
class SoakTest {
  @ParameterizedTest
  @CsvSource({
    "auto, ees743ep1",
    "java, ees743ep1",
    "pattern, ees743ep1",
    "auto, sntrup761",
    "java, sntrup761",
    "auto, ntrulpr761",
    "auto, ntruhps2048677"
  })
  void threadsCanShareAKeyPair(String multiplier, String set) throws Exception {
    Soak soak =
        new Soak(
            new NtruProvider().configure("multiplier=" + multiplier),
            NtruParameterSpec.forName(set));
    assertThat(soak.run(100)).isEqualTo(100 * Soak.THREADS);
  }
}
