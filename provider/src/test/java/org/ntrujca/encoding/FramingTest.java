package org.ntrujca.encoding;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way of writing a length starts just where the shorter one ends. */
class FramingTest {
  @ParameterizedTest
  @CsvSource({"047f, 127", "048180, 128", "04820100, 256", "0483010000, 65536"})
  void theShortestFormIsTaken(String head, int length) {
    assertThatNoException().isThrownBy(() -> Framing.requireShallowDer(string(head, length)));
  }

  @ParameterizedTest
  @CsvSource({"04817f, 127", "048200ff, 255", "048300ffff, 65535"})
  void aLongerOneIsRefused(String head, int length) {
    assertThatThrownBy(() -> Framing.requireShallowDer(string(head, length)))
        .hasMessageContaining("not minimal");
  }

  private static byte[] string(String head, int length) {
    return Arrays.copyOf(HexFormat.of().parseHex(head), head.length() / 2 + length);
  }
}
