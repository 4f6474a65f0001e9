package org.ntrujca.kernel;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Named.named;

import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.kernel.index.Bailey;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/** Beyond the sizes for which it is exact, the Java code refuses to compute. */
class BoundsTest {
  private static final Kernel KERNEL = PortableKernel.INSTANCE;
  private static final Conversions CONVERSIONS = KERNEL.conversions();

  static final List<Named<ThrowingCallable>> EXCESSES =
      List.of(
          named("a lifted inverse modulo a trinomial", () -> invert(Ring.trinomial(761, 2048))),
          named("an odd modulus that is not prime", () -> Ring.cyclic(743, 2049)),
          named("an even modulus that is not a power of two", () -> Ring.cyclic(743, 2050)),
          named("a modulus above 2^14", () -> Ring.cyclic(743, 16411)),
          named("a modulus of 1", () -> Ring.cyclic(743, 1)),
          named("an index method with n = 2^12", () -> new Bailey(Ring.cyclic(4096, 2048))),
          named("an expansion with n above 2^12", () -> expand(Ring.cyclic(4097, 2048))),
          named("positions beyond the bitmap", () -> draw(1, 16, 1921)),
          named("candidates narrower than n", () -> draw(1, 9, 743)),
          named("more candidates than a sieve counts", () -> draw(1 << 18, 13, 743)),
          named("packing 16 bits", () -> CONVERSIONS.pack(new short[8], 16, new byte[16])),
          named("unpacking 17 bits", () -> CONVERSIONS.unpack(new byte[17], 17, new short[8])),
          named(
              "centring modulo more than 2^14",
              () -> CONVERSIONS.centreModulo3(new short[8], (1 << 14) + 1, new short[8])),
          named("counting 2^16 trits", () -> CONVERSIONS.countRarest(new short[1 << 16])),
          named("a short key for AES", () -> KERNEL.aesStream(new byte[16], new byte[8])),
          named("a short key for a stream", () -> KERNEL.keyStream(new byte[31], 0, new byte[8])));

  @ParameterizedTest
  @FieldSource("EXCESSES")
  void refuses(ThrowingCallable excess) {
    assertThatIllegalArgumentException().isThrownBy(excess);
  }

  private static void invert(Ring ring) {
    KERNEL.arithmetic(ring).invert(ring.zero(), ring.zero());
  }

  private static void expand(Ring ring) {
    KERNEL.arithmetic(ring).expand(new SparsePolynomial(Weights.flat(1)), ring.zero());
  }

  private static void draw(int candidates, int width, int n) {
    SparsePolynomial drawn = new SparsePolynomial(Weights.flat(1));
    CONVERSIONS.drawPositions(new byte[2 * candidates], candidates, width, n, drawn);
  }
}
