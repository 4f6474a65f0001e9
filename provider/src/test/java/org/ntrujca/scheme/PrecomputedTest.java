package org.ntrujca.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.scheme.Precomputed.USES_WITHOUT_KEEPING;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Multiplier;

class PrecomputedTest {
  private final List<Probe> made = new ArrayList<>();
  private final Precomputed<Runnable> polynomial = new Precomputed<>(multiplier -> newProbe());

  @Test
  void theFirstUsesWipeTheirOwnFactorsAndLaterOnesShareOne() {
    use("java", 100);

    assertThat(made).extracting(probe -> probe.wiped).containsExactly(true, true, true, false);
  }

  @Test
  void wipingReachesEveryMultiplierAndFactorsThatComeLater() {
    use("java", 10);
    use("lee", 10);
    polynomial.wipe();
    use("bailey", 10);

    assertThat(made).hasSize(3 * (USES_WITHOUT_KEEPING + 1)).allMatch(probe -> probe.wiped);
  }

  @Test
  void aProductThatFailsStillWipesItsOwnFactor() {
    Runnable fails =
        () -> {
          throw new OutOfMemoryError();
        };

    assertThatThrownBy(() -> use("java", fails)).isInstanceOf(OutOfMemoryError.class);
    assertThat(made).singleElement().matches(probe -> probe.wiped);
  }

  private void use(String name, int times) {
    for (int i = 0; i < times; i++) {
      use(name, () -> {});
    }
  }

  private void use(String name, Runnable operand) {
    try (Precomputed.Loan<Runnable> loan = polynomial.lend(multiplier(name))) {
      loan.factor().times(operand, new short[0]);
    }
  }

  private static Multiplier multiplier(String name) {
    return MultiplierChoice.named(name).fixed();
  }

  private Probe newProbe() {
    Probe probe = new Probe();
    made.add(probe);
    return probe;
  }

  /** Its product is to run the operand. */
  private static final class Probe implements Factor<Runnable> {
    boolean wiped;

    @Override
    public void times(Runnable operand, short[] product) {
      operand.run();
    }

    @Override
    public void wipe() {
      wiped = true;
    }
  }
}
