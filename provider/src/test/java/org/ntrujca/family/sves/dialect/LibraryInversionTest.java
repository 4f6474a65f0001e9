package org.ntrujca.family.sves.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.sf.ntru.polynomial.IntegerPolynomial;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Ring;

class LibraryInversionTest {
  /** Small rings reach the rare paths, and keep thousands of cases quick. */
  @ParameterizedTest
  @ValueSource(ints = {7, 19, 53, 101})
  void netSfNtruInvertsEveryKeyThatPassesAndMostPass(int n) {
    Random random = new Random(n);
    Arithmetic arithmetic = PortableKernel.INSTANCE.arithmetic(Ring.cyclic(n, 3));
    int invertible = 0;
    int passed = 0;
    while (invertible < 1000) {
      int[] trits = random.ints(n, -1, 2).toArray();
      short[] f = new short[n];
      for (int i = 0; i < n; i++) {
        f[i] = (short) Math.floorMod(trits[i], 3);
      }
      if (arithmetic.invert(f, new short[n]) != 0) {
        invertible++;
        if (LibraryInversion.succeeds(f)) {
          passed++;
          assertThat(new IntegerPolynomial(trits).invertF3()).isNotNull();
        }
      }
    }
    assertThat(passed).isGreaterThan(500);
  }
}
