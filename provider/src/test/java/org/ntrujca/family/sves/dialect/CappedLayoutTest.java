package org.ntrujca.family.sves.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import javax.crypto.IllegalBlockSizeException;
import org.bouncycastle.util.encoders.Base64;
import org.bouncycastle.util.encoders.Hex;
import org.junit.jupiter.api.Test;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.Mask;
import org.ntrujca.family.sves.MessageBlock;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.scheme.Workspace;
import org.ntrujca.support.Project;
import org.ntrujca.support.Seeded;

class CappedLayoutTest {
  private static final Multiplier JAVA = PortableKernel.INSTANCE.ownMultiplier();
  private static final DialectSet SET = (DialectSet) ParameterSets.named("sf-APR2011_439");

  @Test
  void aSaltFitsUntilTheBlockAndTheMaskSumToMoreThanTheCap() {
    assertThat(fits(SET.maxM1())).isTrue();
    assertThat(fits(SET.maxM1() + 1)).isFalse();
  }

  @Test
  void theManualSaysHowManyMessagesAreRefused() throws IOException {
    String counts =
        String.format(
            Locale.ROOT,
            "refused %,d of random bytes, %,d in Base64, and %,d in hexadecimal",
            refusals(bytes -> bytes),
            refusals(Base64::encode),
            refusals(Hex::encode));

    assertThat(Files.readString(Project.path("docs/formats.md")))
        .containsIgnoringWhitespaces(counts);
  }

  private static int refusals(UnaryOperator<byte[]> encoding) {
    CappedLayout layout = new CappedLayout((DialectSet) ParameterSets.named("sf-APR2011_743"));
    Random random = new Random(1);
    int refusals = 0;
    for (int i = 0; i < 100_000; i++) {
      try {
        layout.attemptsFor(Arrays.copyOf(encoding.apply(Seeded.bytes(random, 106)), 106), JAVA);
      } catch (IllegalBlockSizeException refused) {
        refusals++;
      }
    }
    return refusals;
  }

  /** With a block of zeros, and a mask of so many ones. */
  private static boolean fits(int sum) {
    short[] ones = SET.ring().zero();
    Arrays.fill(ones, 0, sum, (short) 1);
    Mask mask = (trits, sign, blinding, work) -> ones;
    try (Workspace work = new Workspace(SET.ring(), JAVA)) {
      new CappedLayout(SET).hide(MessageBlock.zeros(work), mask, work.zero(), work);
      return work.verdict() != 0;
    }
  }
}
