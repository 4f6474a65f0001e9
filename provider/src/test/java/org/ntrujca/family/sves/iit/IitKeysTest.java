package org.ntrujca.family.sves.iit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.KeyEquation;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.Workspace;

/** What an import refuses, and why. */
class IitKeysTest {
  private static final Multiplier JAVA = PortableKernel.INSTANCE.ownMultiplier();
  private static final IitScheme SCHEME = scheme("iit-503-2879");
  private static final int F_LENGTH = 105;

  private final PrivateHalf key = SCHEME.generate(new Random(1)::nextBytes, JAVA);

  @Test
  void everyFlippedBitOfFAndEveryDamagedByteOfHIsRefused() throws InvalidKeyException {
    int bits = Byte.SIZE * key.raw().length;
    for (int bit = 0; bit < bits; bit += bit < Byte.SIZE * F_LENGTH ? 1 : 7) {
      byte[] raw = key.raw();
      raw[bit / 8] ^= (byte) (1 << (bit % 8));
      assertRefused(raw, "key");
    }
  }

  @Test
  void aRefusalNamesItsCause() throws InvalidKeyException {
    assertRefused(Arrays.copyOf(key.raw(), 859), "has 860 bytes, not 859");

    byte[] raw = key.raw();
    raw[0] = (byte) 0xff;
    assertRefused(raw, "unused code");

    raw = key.raw();
    Arrays.fill(raw, 0, 5, (byte) 0);
    assertRefused(raw, "does not have weight 118");

    raw = key.raw();
    raw[F_LENGTH] = (byte) 0xff;
    assertRefused(raw, "out of range");

    Arrays.fill(raw, F_LENGTH, raw.length, (byte) 0);
    assertRefused(raw, "would expose messages");

    byte[] otherH = SCHEME.generate(new Random(2)::nextBytes, JAVA).publicHalf().raw();
    System.arraycopy(otherH, 0, raw, F_LENGTH, otherH.length);
    assertRefused(raw, "do not match");
    assertThatThrownBy(() -> SCHEME.importPrivate(key.raw(), otherH, JAVA))
        .hasMessageContaining("not the private key's own");
  }

  @Test
  void gMustHaveTheSetsWeight() throws InvalidKeySpecException {
    int dg = ((IitSet) key.set()).dg();

    assertThat(SCHEME.importPrivate(withWeightOfG(dg), null, JAVA).set()).isEqualTo(key.set());
    assertRefused(withWeightOfG(dg - 1), "do not match");
    assertRefused(withWeightOfG(dg + 1), "do not match");
  }

  /** A raw private key whose F and G are both 1 + x + x² + …, for as many terms as they have. */
  private byte[] withWeightOfG(int weight) {
    Ring ring = key.set().ring();
    try (Workspace work = new Workspace(ring, JAVA)) {
      short[] tritsOfF = ring.zero();
      Arrays.fill(tritsOfF, 0, 118, (short) 1);
      short[] inverseOfF = KeyEquation.invertFast(firstPowers(118, work), work);
      short[] h = KeyEquation.solve(firstPowers(weight, work), inverseOfF, work);
      byte[] packedF = new TriplePacking(ring.n()).pack(tritsOfF, work);
      return work.join(packedF, new FixedPacking(ring).pack(work.conversions(), h)).clone();
    }
  }

  private static SparsePolynomial firstPowers(int count, Workspace work) {
    SparsePolynomial sum = work.sparse(Weights.flat(count));
    for (short i = 0; i < count; i++) {
      sum.terms()[i] = i;
    }
    return sum;
  }

  @Test
  void thePackingChangesOnlyThePublicKeyAndTheStreamChangesNeither() throws Exception {
    byte[] fixed = key.publicHalf().raw();
    PrivateHalf snow = scheme("iit-503-2879-snow2").importPrivate(key.raw(), fixed, JAVA);
    assertThat(snow.raw()).isEqualTo(key.raw());

    IitScheme radix = scheme("iit-503-2879-radix");
    assertThat(radix.importPrivate(key.raw(), null, JAVA).publicHalf().raw()).hasSize(723);
    assertThatThrownBy(() -> radix.importPublic(fixed))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessage("A public key of iit-503-2879-radix has 723 bytes, not 755");
  }

  private static void assertRefused(byte[] raw, String cause) {
    assertThatThrownBy(() -> SCHEME.importPrivate(raw, null, JAVA))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }

  private static IitScheme scheme(String name) {
    return new IitScheme((IitSet) ParameterSets.named(name));
  }
}
