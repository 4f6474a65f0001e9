package org.ntrujca.der;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.params.EessSet;

/** The shortcut agrees with Bouncy Castle's parser. */
class EessTemplateTest {
  static Stream<EessSet> sets() {
    return EessSet.ALL.stream().filter(EessSet::isInStandard);
  }

  @ParameterizedTest
  @MethodSource("sets")
  void everyEncodedKeyMatches(EessSet set) {
    RawKey key = randomKey(set);
    assertThat(EessTemplate.match(KeyEncoding.encodePublic(key)))
        .usingRecursiveComparison()
        .isEqualTo(key);
  }

  @ParameterizedTest
  @MethodSource("sets")
  void anAlteredKeyMatchesOnlyAsItParses(EessSet set) throws InvalidKeySpecException {
    byte[] encoded = KeyEncoding.encodePublic(randomKey(set));
    assertThat(EessTemplate.match(Arrays.copyOf(encoded, encoded.length - 1))).isNull();
    assertThat(EessTemplate.match(Arrays.copyOf(encoded, encoded.length + 1))).isNull();
    for (int bit = 0; bit < 8 * 42; bit++) {
      byte[] altered = encoded.clone();
      altered[bit / 8] ^= (byte) (1 << (bit % 8));
      RawKey match = EessTemplate.match(altered);
      if (match != null) {
        assertThat(match).usingRecursiveComparison().isEqualTo(KeyEncoding.decodePublic(altered));
      }
    }
  }

  private static RawKey randomKey(EessSet set) {
    byte[] packed = new byte[set.ciphertextLength()];
    new Random(1).nextBytes(packed);
    return new RawKey(set, set.publicBlob(packed));
  }
}
