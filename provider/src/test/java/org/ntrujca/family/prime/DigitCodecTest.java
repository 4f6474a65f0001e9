package org.ntrujca.family.prime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DigitCodecTest {
  private static final int OFFSET = 3;
  private static final DigitCodec PAPER_KEYS = new GroupCodec(4591, 6144, 5, 8, 1218);
  private static final DigitCodec PAPER_CIPHERTEXTS = new GroupCodec(1531, 1536, 3, 4, 1015);

  private final Random random = new Random(761);

  /** The digits, radix and tabulated length of every round-3 public key and ciphertext. */
  static Stream<Arguments> mixedRadixShapes() {
    return SntrupSet.ALL.stream()
        .filter(set -> set.edition() == SntrupSet.Edition.ROUND_3)
        .flatMap(
            set ->
                Stream.of(
                    arguments(set.ring().n(), set.ring().q(), set.publicKeyLength()),
                    arguments(set.ring().n(), (set.ring().q() + 2) / 3, set.roundedLength())));
  }

  @ParameterizedTest
  @MethodSource("mixedRadixShapes")
  void mixedRadixRestoresDigitsFromTheTabulatedLength(int p, int radix, int length) {
    DigitCodec codec = new MixedRadixCodec(p, radix);
    assertThat(codec.length()).isEqualTo(length);
    assertRestores(codec, p, radix);
  }

  @ParameterizedTest
  @MethodSource("mixedRadixShapes")
  void mixedRadixDecodesAnyBytesAsTheDefinitionDoes(int p, int radix, int length) {
    int[] radices = new int[p];
    Arrays.fill(radices, radix);
    byte[] bytes = new byte[length];
    Arrays.fill(bytes, (byte) 0xff);
    for (int trial = 0; trial < 20; trial++, random.nextBytes(bytes)) {
      short[] digits = new short[p];
      assertThat(new MixedRadixCodec(p, radix).decode(bytes, 0, digits)).isTrue();
      assertThat(widen(digits)).isEqualTo(decodeByDefinition(ByteBuffer.wrap(bytes), radices));
    }
  }

  @Test
  void groupsRestoreDigits() {
    assertRestores(PAPER_KEYS, 761, 4591);
    assertRestores(PAPER_CIPHERTEXTS, 761, 1531);
  }

  @Test
  void groupsReportADigitOutOfRangeInAnyPlace() {
    for (int place : List.of(0, 1, 4, 759, 760)) {
      for (int digit : List.of(4591, 6143)) {
        short[] digits = new short[761];
        digits[place] = (short) digit;
        byte[] bytes = new byte[PAPER_KEYS.length()];
        PAPER_KEYS.encode(digits, bytes, 0);

        assertThat(PAPER_KEYS.decode(bytes, 0, digits)).isFalse();
        assertThat(digits[place]).isLessThan((short) 4591);
      }
    }
  }

  @Test
  void groupsReportATopDigitThatWrapsAroundTheBase() {
    short[] digits = new short[761];
    digits[4] = 6144;
    byte[] bytes = new byte[PAPER_KEYS.length()];
    PAPER_KEYS.encode(digits, bytes, 0);

    assertThat(PAPER_KEYS.decode(bytes, 0, digits)).isFalse();
  }

  private void assertRestores(DigitCodec codec, int p, int radix) {
    for (int lowest : List.of(0, radix - 2, radix - 1)) {
      short[] digits = new short[p];
      for (int i = 0; i < p; i++) {
        digits[i] = (short) random.nextInt(lowest, radix);
      }
      byte[] bytes = new byte[OFFSET + codec.length()];
      codec.encode(digits.clone(), bytes, OFFSET);
      short[] restored = new short[p];

      assertThat(codec.decode(bytes, OFFSET, restored)).isTrue();
      assertThat(restored).isEqualTo(digits);
    }
  }

  private static int[] widen(short[] digits) {
    return IntStream.range(0, digits.length).map(i -> digits[i]).toArray();
  }

  /** The recursive definition, with a radix for each digit and true divisions. */
  private static int[] decodeByDefinition(ByteBuffer bytes, int[] radices) {
    int count = radices.length;
    if (count == 1) {
      int value = 0;
      for (int shift = 0; bytes.hasRemaining(); shift += 8) {
        value |= Byte.toUnsignedInt(bytes.get()) << shift;
      }
      return new int[] {value % radices[0]};
    }
    int[] merged = new int[(count + 1) / 2];
    int[] emitted = new int[merged.length];
    int[] shifts = new int[merged.length];
    merged[merged.length - 1] = radices[count - 1];
    for (int j = 0; j < count / 2; j++) {
      for (merged[j] = radices[2 * j] * radices[2 * j + 1]; merged[j] >= 16384; shifts[j] += 8) {
        emitted[j] |= Byte.toUnsignedInt(bytes.get()) << shifts[j];
        merged[j] = (merged[j] + 255) / 256;
      }
    }
    int[] upper = decodeByDefinition(bytes, merged);
    int[] digits = new int[count];
    digits[count - 1] = upper[upper.length - 1];
    for (int j = 0; j < count / 2; j++) {
      int pair = emitted[j] + (upper[j] << shifts[j]);
      digits[2 * j] = pair % radices[2 * j];
      digits[2 * j + 1] = pair / radices[2 * j] % radices[2 * j + 1];
    }
    return digits;
  }
}
