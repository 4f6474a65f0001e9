package org.ntrujca.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.trace.recorder.Traced;

/** Each kind of probe catches its leak, and the list of disclosures excuses only what it names. */
@ExtendWith(Traced.class)
class ControlsTest {
  private static final String SAME = "one outcome";
  private static final String REVEALS_BRANCH = "reveals Leaks.branch secret == 1";

  @ParameterizedTest
  @CsvSource({
    "branch, a branch",
    "branchOnSign, a branch",
    "branchOnLong, a branch",
    "switchOn, a switch",
    "load, an array index",
    "store, an array index",
    "lateInALoop, an array index",
    "allocation, an array's size",
    "dividend, a division",
    "divisor, a division",
    "floatingDivision, a division",
    "floorMod, an argument of Math.floorMod",
    "minimum, an argument of Math.min",
    "copyOffset, an argument of System.arraycopy",
    "fillLength, an argument of Arrays.fill",
    "handleOffset, an argument of VarHandle.get",
    "bufferOffset, an argument of ByteBuffer.put",
    "digestLength, an argument of MessageDigest.update",
    "arrayComparison, an argument of Arrays.equals",
    "bufferComparison, an argument of ByteBuffer.compareTo",
    "bigInteger, an argument of BigInteger.<init>",
    "boxing, an argument of Integer.valueOf"
  })
  void aLeakIsCaughtAndLocated(String leak, String observed) {
    assertThatThrownBy(() -> compare(leak, SAME, listOf()))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(observed + " at org.ntrujca.trace.Leaks." + leak + "(Leaks.java:");
  }

  @Test
  void aSecretThatIsOnlyMovedAndMaskedPasses() {
    assertThatCode(() -> compare("none", SAME, listOf()).requireOneFullComparison())
        .doesNotThrowAnyException();
  }

  @Test
  void runsMayPartWhereASecretIsRevealedIfTheirOutcomesDiffer() throws Exception {
    Disclosures list = listOf(REVEALS_BRANCH);
    compare("branch", Experiment.UNSEEN, list);

    assertThat(list.stale()).isEmpty();
    assertThatThrownBy(() -> compare("branch", SAME, list)).hasMessageContaining("Leaks.branch(");
  }

  @Test
  void runsWithDifferentOutcomesMayPartNowhereElse() {
    assertThatThrownBy(() -> compare("branchOnSign", Experiment.UNSEEN, listOf(REVEALS_BRANCH)))
        .hasMessageContaining("Leaks.branchOnSign(");
  }

  @Test
  void runsThatAllPartEarlyProveNothing() throws Exception {
    Experiment experiment = compare("branch", Experiment.UNSEEN, listOf(REVEALS_BRANCH));

    assertThatThrownBy(experiment::requireOneFullComparison).hasMessageContaining("in full");
  }

  @Test
  void publicCodeIsLeftOutOfTheComparison() throws Exception {
    Disclosures list = listOf("public Leaks.allocation");
    compare("allocation", SAME, list).requireOneFullComparison();

    assertThat(list.stale()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "reveals Leaks.branch secret == 3",
        "reveals Leaks.renamed secret == 1",
        "reveals Leaks secret",
        "public Leaks.none"
      })
  void anEntryThatIsWrongTooWideOrNotNeededIsStale(String entry) throws Exception {
    Disclosures list = listOf(entry);
    compare("none", SAME, list);

    assertThat(list.stale()).containsExactly(Disclosure.parse(entry));
  }

  private static Disclosures listOf(String... entries) {
    return new Disclosures(Stream.of(entries).map(Disclosure::parse).toList());
  }

  private static Experiment compare(String leak, String outcome, Disclosures list)
      throws Exception {
    Method control = Leaks.class.getDeclaredMethod(leak, int.class);
    Experiment experiment = new Experiment(list);
    for (int secret : new int[] {1, 2}) {
      experiment.run(
          "the secret " + secret,
          () -> {
            control.invoke(null, secret);
            return outcome;
          });
    }
    return experiment;
  }
}
