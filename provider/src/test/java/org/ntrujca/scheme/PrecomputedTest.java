package org.ntrujca.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.scheme.Precomputed.USES_WITHOUT_KEEPING;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ntrujca.kernel.Factor;

class PrecomputedTest {
  private final List<Probe> made = new ArrayList<>();
  private final Precomputed<Runnable> polynomial = new Precomputed<>(backend -> newProbe());

  @Test
  void theFirstUsesWipeTheirOwnFactorsAndLaterOnesShareOne() {
    use(Backend.JAVA, 100);

    assertThat(made).extracting(probe -> probe.wiped).containsExactly(true, true, true, false);
  }

  @Test
  void wipingReachesEveryBackendAndFactorsThatComeLater() {
    use(Backend.JAVA, 10);
    use(Backend.LEE, 10);
    polynomial.wipe();
    use(Backend.BAILEY, 10);

    assertThat(made).hasSize(3 * (USES_WITHOUT_KEEPING + 1)).allMatch(probe -> probe.wiped);
  }

  @Test
  void aProductThatFailsStillWipesItsOwnFactor() {
    Runnable fails =
        () -> {
          throw new OutOfMemoryError();
        };

    assertThatThrownBy(() -> polynomial.times(Backend.JAVA, fails, new short[0]))
        .isInstanceOf(OutOfMemoryError.class);
    assertThat(made).singleElement().matches(probe -> probe.wiped);
  }

  private void use(Backend backend, int times) {
    for (int i = 0; i < times; i++) {
      polynomial.times(backend, () -> {}, new short[0]);
    }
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
