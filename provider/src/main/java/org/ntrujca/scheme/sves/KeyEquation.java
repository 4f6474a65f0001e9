package org.ntrujca.scheme.sves;

import java.util.Arrays;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Backend;

/** Solves f·h = 3·g for h, in two steps: a failed f is drawn again before g is drawn at all. */
public final class KeyEquation {
  private final Ring ring;
  private final Backend backend;
  private final Arithmetic arithmetic;
  private final short[] inverse;

  public KeyEquation(Ring ring, Backend backend) {
    this.ring = ring;
    this.backend = backend;
    this.arithmetic = backend.kernel().arithmetic(ring);
    this.inverse = ring.zero();
  }

  /** Takes f = 1 + 3F, if it has an inverse. */
  public boolean acceptFast(SparsePolynomial bigF) {
    short[] one = ring.zero();
    one[0] = 1;
    short[] f = ring.zero();
    arithmetic.expand(bigF, f);
    ring.addTriple(one, f, f);
    return accept(f);
  }

  /** Takes f = F, if it has an inverse. */
  public boolean acceptPlain(SparsePolynomial bigF) {
    short[] f = ring.zero();
    arithmetic.expand(bigF, f);
    return accept(f);
  }

  /** Returns h = 3·g/f, and wipes g and the inverse. */
  public short[] solve(SparsePolynomial g) {
    short[] h = ring.zero();
    Factor<short[]> factor = backend.multiplier(ring).prepareSparse(g);
    factor.times(inverse, h);
    factor.wipe();
    g.wipe();
    Arrays.fill(inverse, (short) 0);
    ring.addTriple(ring.zero(), h, h);
    return h;
  }

  private boolean accept(short[] f) {
    int invertible = arithmetic.invert(f, inverse);
    Arrays.fill(f, (short) 0);
    return invertible != 0;
  }
}
