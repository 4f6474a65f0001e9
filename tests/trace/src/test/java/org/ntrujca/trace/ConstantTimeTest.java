package org.ntrujca.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.cli.keyfile.Encoding;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.trace.recorder.Traced;

/** No secret reaches a branch, an address, a division or an untrusted method of the JDK. */
@ExtendWith(Traced.class)
@TestMethodOrder(OrderAnnotation.class)
class ConstantTimeTest {
  private static final Disclosures DISCLOSURES = new Disclosures(Disclosure.ALL);

  static Stream<Arguments> everyProfileOnEveryKernel() {
    return onEveryKernel(Sets.all());
  }

  static Stream<Arguments> everyKindOfKeyOnEveryKernel() {
    return onEveryKernel(Sets.KINDS_OF_KEY.stream());
  }

  @ParameterizedTest
  @MethodSource("everyProfileOnEveryKernel")
  void noOperationShowsMoreThanItsPublicOutcome(String set, String multiplier) throws Exception {
    Operations operations = new Operations(new Subject(set, multiplier), DISCLOSURES);
    operations.compareKeyEncodings();
    operations.compareFirstUses();
    operations.compareEncryptions();
    operations.compareDecryptions();
  }

  @ParameterizedTest
  @MethodSource("everyKindOfKeyOnEveryKernel")
  void keyGenerationShowsOnlyItsRetries(String set, String multiplier) throws Exception {
    new Operations(new Subject(set, multiplier), DISCLOSURES).compareKeyGenerations(1);
  }

  @Test
  void aBatchOfKeysShowsNoMore() throws Exception {
    new Operations(new Subject("sntrup761", "auto"), DISCLOSURES).compareKeyGenerations(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ees743ep1", "sntrup761"})
  void aStreamShowsOnlyItsLength(String set) throws Exception {
    new Operations(new Subject(set, "auto"), DISCLOSURES).compareStreams();
  }

  @ParameterizedTest
  @CsvSource({"PEM, false", "DER, false", "RAW, false", "RAW, true"})
  void aKeyFileShowsOnlyItsLayout(String encoding, boolean inHex) throws Exception {
    for (String set : List.of("ees743ep1", "sntrup761")) {
      new KeyFiles(new Subject(set, "auto"), DISCLOSURES)
          .compare(Encoding.valueOf(encoding), inHex);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pattern", "lee", "bailey", "hybrid"})
  void anIndexMultiplierIsCaughtWhereItLeaks(String multiplier) throws Exception {
    Operations operations = new Operations(new Subject("ees439ep1", multiplier), DISCLOSURES);

    for (ThrowingCallable comparison :
        List.<ThrowingCallable>of(
            operations::compareFirstUses,
            operations::compareEncryptions,
            operations::compareDecryptions)) {
      assertThatThrownBy(comparison)
          .isInstanceOf(AssertionError.class)
          .hasMessageFindingMatch("part at .* org\\.ntrujca\\.kernel\\.index\\..*\\.java:\\d+\\)");
    }
  }

  /** A family of sets that is added to the provider must be added to {@link Sets}. */
  @Test
  void everyFormOfNameHasATracedSet() {
    assertThat(Sets.all().map(ConstantTimeTest::withoutNumbers))
        .containsAll(
            NtruParameterSpec.values().stream().map(set -> withoutNumbers(set.getName())).toList());
  }

  @Test
  @Order(Integer.MAX_VALUE)
  void everyListedDisclosureStillMatchesTheCode() {
    assertThat(DISCLOSURES.stale()).isEmpty();
  }

  private static Stream<Arguments> onEveryKernel(Stream<String> sets) {
    return sets.flatMap(
        set -> Stream.of("java", "avx2", "auto").map(multiplier -> Arguments.of(set, multiplier)));
  }

  private static String withoutNumbers(String name) {
    return name.replaceAll("\\d+", "#");
  }
}
