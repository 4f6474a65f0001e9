package org.ntrujca.scheme.sves;

import java.util.Arrays;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Backend;

/** Solves f·h = 3·g for h, in two steps: a failed f is drawn again before g is drawn at all. */
public final class KeyEquation {
  private final Ring ring;
  private final Arithmetic arithmetic;
  private final short[] inverse;
  private final short[] scratch;

  public KeyEquation(Ring ring, Backend backend) {
    this.ring = ring;
    this.arithmetic = backend.kernel().arithmetic(ring);
    this.inverse = ring.zero();
    this.scratch = ring.zero();
  }

  /** Takes f = 1 + 3F, if it has an inverse. */
  public boolean acceptFast(SparsePolynomial bigF) {
    short[] one = inverse;
    Arrays.fill(one, (short) 0);
    one[0] = 1;
    arithmetic.expand(bigF, scratch);
    ring.addTriple(one, scratch, scratch);
    return accept(scratch);
  }

  /** Takes f = F, if it has an inverse. */
  public boolean acceptPlain(SparsePolynomial bigF) {
    arithmetic.expand(bigF, scratch);
    return accept(scratch);
  }

  /** Returns h = 3·g/f, and wipes g and the inverse. */
  public short[] solve(SparsePolynomial g) {
    short[] h = ring.zero();
    arithmetic.expand(g, scratch);
    arithmetic.multiply(scratch, inverse, h);
    g.wipe();
    Arrays.fill(scratch, (short) 0);
    Arrays.fill(inverse, (short) 0);
    ring.addTriple(scratch, h, h);
    return h;
  }

  private boolean accept(short[] f) {
    int invertible = arithmetic.invert(f, inverse);
    Arrays.fill(f, (short) 0);
    return invertible != 0;
  }
}
