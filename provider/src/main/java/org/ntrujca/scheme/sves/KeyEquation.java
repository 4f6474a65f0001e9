package org.ntrujca.scheme.sves;

import java.util.Arrays;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;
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
    int invertible = arithmetic.invertFast(scratch, bigF.weights(), inverse);
    Wipe.all(scratch);
    return invertible != 0;
  }

  /** Takes f = F, if it has an inverse. */
  public boolean acceptPlain(SparsePolynomial bigF) {
    return invert(arithmetic, bigF, inverse);
  }

  /** Returns h = 3·g/f for a flat g, and wipes g and the inverse. */
  public short[] solve(SparsePolynomial g) {
    short[] h = ring.zero();
    arithmetic.expand(g, scratch);
    arithmetic.multiplyByTrits(scratch, inverse, h);
    g.wipe();
    Wipe.all(scratch);
    Wipe.all(inverse);
    ring.addTriple(scratch, h, h);
    return h;
  }

  /** Writes the inverse of a sparse polynomial in the arithmetic's ring, if it has one. */
  public static boolean invert(Arithmetic arithmetic, SparsePolynomial sparse, short[] inverse) {
    short[] element = new short[inverse.length];
    arithmetic.expand(sparse, element);
    int invertible = arithmetic.invert(element, inverse);
    Wipe.all(element);
    return invertible != 0;
  }
}
