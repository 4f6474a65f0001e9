package org.ntrujca.avx2;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.SvesSet;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.FusedSves;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.NativeKernel;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.support.Machine;

/** A factor gives the same results on the shelf as off it, whatever becomes of its neighbours. */
class ShelfTest {
  private static final SvesSet SET = (SvesSet) ParameterSets.named("ees443ep1");

  private Kernel kernel;
  private FusedSves sves;

  @BeforeEach
  void load() {
    Machine.requireKernel();
    kernel = NativeKernel.get().orElseThrow();
    sves = kernel.fusedSves(SET.profile().standard().orElseThrow()).orElseThrow();
    System.gc(); // Frees the places of earlier tests.
  }

  @Test
  void moreFactorsThanPlacesEachKeepTheirOwnResult() {
    var factors = IntStream.range(0, Shelf.PLACES + 5).mapToObj(this::factor).toList();
    List<byte[]> before = factors.stream().map(this::encrypt).toList();

    List<Integer> places = factors.stream().map(ShelfTest::useUntilItAsks).toList();

    assertThat(places).contains(Shelf.NOWHERE);
    assertThat(places)
        .filteredOn(place -> place != Shelf.NOWHERE)
        .isNotEmpty()
        .doesNotHaveDuplicates();
    assertThat(factors.stream().map(this::encrypt)).containsExactlyElementsOf(before);
  }

  @Test
  void thePlaceOfAFactorThatIsGoneGoesToAnother() {
    List<Factor<SparsePolynomial>> holders = new ArrayList<>();
    do {
      holders.add(factor(holders.size()));
    } while (useUntilItAsks(holders.get(holders.size() - 1)) != Shelf.NOWHERE);
    Factor<SparsePolynomial> waiting = holders.get(holders.size() - 1);
    byte[] before = encrypt(waiting);

    holders.clear();
    System.gc();

    assertThat(useUntilItAsks(waiting)).isNotEqualTo(Shelf.NOWHERE);
    assertThat(encrypt(waiting)).isEqualTo(before);
  }

  @Test
  void wipingAFactorWipesItsPlace() {
    Factor<SparsePolynomial> factor = factor(0);
    assertThat(useUntilItAsks(factor)).isNotEqualTo(Shelf.NOWHERE);
    byte[] before = encrypt(factor);

    factor.wipe();

    Factor<SparsePolynomial> zero = kernel.arithmetic(SET.ring()).prepareDense(SET.ring().zero());
    assertThat(encrypt(factor)).isEqualTo(encrypt(zero)).isNotEqualTo(before);
  }

  private Factor<SparsePolynomial> factor(int seed) {
    Random random = new Random(seed);
    short[] h = SET.ring().zero();
    for (int i = 0; i < h.length; i++) {
      h[i] = (short) random.nextInt(SET.ring().q());
    }
    return kernel.arithmetic(SET.ring()).prepareDense(h);
  }

  private static int useUntilItAsks(Factor<?> factor) {
    for (int use = 0; use < Prepared.PATIENCE; use++) {
      Prepared.of(factor).place();
    }
    return Prepared.of(factor).place();
  }

  private byte[] encrypt(Factor<SparsePolynomial> h) {
    byte[] block = new byte[(3 * (SET.ring().n() / 2) + 7) / 8];
    byte[] ciphertext = new byte[SET.ciphertextLength()];
    sves.encrypt(h, new byte[SET.prefixLength()], block, 0, ciphertext);
    return ciphertext;
  }
}
