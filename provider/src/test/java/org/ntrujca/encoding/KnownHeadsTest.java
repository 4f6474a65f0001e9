package org.ntrujca.encoding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class KnownHeadsTest {
  private static final KeyInfo KEY = new KeyInfo("1.2.3", "1.2.4", new byte[200], null);

  private final KnownHeads heads = new KnownHeads();
  private final byte[] encoded = KEY.encodePublic();

  @Test
  void onlyTheContentMayDifferFromWhatWasLearnt() {
    heads.learn(encoded, KEY);
    int headLength = encoded.length - KEY.content().length;

    for (int i = 0; i < encoded.length; i++) {
      byte[] other = encoded.clone();
      other[i] ^= 1;
      byte[] content = Arrays.copyOfRange(other, headLength, other.length);
      KeyInfo expected = i < headLength ? null : new KeyInfo("1.2.3", "1.2.4", content, null);
      assertThat(heads.recognise(other)).usingRecursiveComparison().isEqualTo(expected);
    }
  }

  @Test
  void noOtherLengthIsRecognised() {
    heads.learn(encoded, KEY);

    for (int length = 0; length < 2 * encoded.length; length++) {
      assertThat(heads.recognise(Arrays.copyOf(encoded, length)) != null)
          .isEqualTo(length == encoded.length);
    }
  }
}
