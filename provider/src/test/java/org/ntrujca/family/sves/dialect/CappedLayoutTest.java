package org.ntrujca.family.sves.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.Mask;
import org.ntrujca.family.sves.MessageBlock;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.scheme.Workspace;

class CappedLayoutTest {
  private static final DialectSet SET = (DialectSet) ParameterSets.named("sf-APR2011_439");

  @Test
  void aSaltFitsUntilTheBlockAndTheMaskSumToMoreThanTheCap() {
    assertThat(fits(SET.maxM1())).isTrue();
    assertThat(fits(SET.maxM1() + 1)).isFalse();
  }

  /** With a block of zeros, and a mask of so many ones. */
  private static boolean fits(int sum) {
    short[] ones = SET.ring().zero();
    Arrays.fill(ones, 0, sum, (short) 1);
    Mask mask = (trits, sign, blinding, work) -> ones;
    try (Workspace work = new Workspace(SET.ring(), PortableKernel.INSTANCE.ownMultiplier())) {
      new CappedLayout(SET).hide(MessageBlock.zeros(work), mask, work.zero(), work);
      return work.verdict() != 0;
    }
  }
}
