package org.ntrujca.family.sves;

import org.jspecify.annotations.Nullable;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/** Solves f·h = 3·g for h, in two steps: a failed f is drawn again before g is drawn at all. */
public final class KeyEquation {
  private KeyEquation() {}

  /** The inverse of f = 1 + 3F, or null. */
  public static short @Nullable [] invertFast(SparsePolynomial bigF, Workspace work) {
    Ring ring = work.ring();
    short[] f = work.plusTriple(work.one(), work.expand(bigF, ring.q()));
    short[] inverse = work.zero();
    int invertible = work.kernel().arithmetic(ring).invertFast(f, bigF.weights(), inverse);
    return invertible != 0 ? inverse : null;
  }

  /** h = 3·g/f, for a flat g. */
  public static short[] solve(SparsePolynomial g, short[] inverseOfF, Workspace work) {
    int q = work.ring().q();
    return work.plusTriple(work.zero(), work.productOfTrits(work.expand(g, q), inverseOfF, q));
  }
}
