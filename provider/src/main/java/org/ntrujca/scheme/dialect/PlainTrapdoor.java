package org.ntrujca.scheme.dialect;

import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.Precomputed;
import org.ntrujca.scheme.sves.KeyEquation;
import org.ntrujca.scheme.sves.SparseSecret;
import org.ntrujca.scheme.sves.Trapdoor;

/** f = F. Modulo 3, f·e = 3·g·r + f·m' is f·m', so a second product must remove f. */
final class PlainTrapdoor implements Trapdoor {
  private final Ring ring;
  private final Ring ternary;
  private final SparseSecret f;
  private final short[] inverse;
  private final Precomputed<short[]> inverseFactors;

  private PlainTrapdoor(Ring ring, SparsePolynomial f, short[] inverse) {
    this.ring = ring;
    this.ternary = ring.modulo(3);
    this.f = new SparseSecret(ring, f);
    this.inverse = inverse;
    this.inverseFactors =
        new Precomputed<>(backend -> backend.kernel().arithmetic(ternary).prepareElement(inverse));
  }

  /** Takes ownership of f, or returns null if it has no inverse modulo 3. */
  static @Nullable PlainTrapdoor of(Ring ring, Kernel kernel, SparsePolynomial f) {
    short[] inverse = ring.zero();
    if (!KeyEquation.invert(kernel.arithmetic(ring.modulo(3)), f, inverse)) {
      Wipe.all(inverse);
      return null;
    }
    return new PlainTrapdoor(ring, f, inverse);
  }

  @Override
  public void recover(Backend backend, short[] e, short[] scratch, short[] trits) {
    Conversions conversions = backend.kernel().conversions();
    multiply(backend, e, scratch);
    conversions.centreModulo3(scratch, ring.q(), trits);
    inverseFactors.times(backend, trits, scratch);
    conversions.centreModulo3(scratch, ternary.q(), trits);
  }

  @Override
  public void multiply(Backend backend, short[] a, short[] product) {
    f.times(backend, a, product);
  }

  @Override
  public void wipe() {
    inverseFactors.wipe();
    f.wipe();
    Wipe.all(inverse);
  }
}
