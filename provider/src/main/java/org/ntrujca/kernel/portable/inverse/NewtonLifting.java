package org.ntrujca.kernel.portable.inverse;

import org.ntrujca.kernel.Scratch;
import org.ntrujca.kernel.portable.fft.Norms;
import org.ntrujca.kernel.portable.fft.ProductPlan;
import org.ntrujca.kernel.portable.fft.Spectra;
import org.ntrujca.ring.Ring;

/**
 * Newton's iteration, from an inverse u of a modulo 2 to one modulo q, in a cyclic ring.
 *
 * <p>If a·u = 1 - k·e, then u + k·u·e is an inverse modulo k^2, and u + k·u·(e + k·e^2) is one
 * modulo k^3. The first step takes the longer series, because its e^2 needs no product. So the
 * steps give 3, 6, 12 and 24 bits. They share the spectrum of a, and both products of a step share
 * that of u.
 */
public final class NewtonLifting {
  private final int n;
  private final Spectra spectra;
  private final double[][] matrixOfA;
  private final double[][] vector;
  private final double[][] work;
  private final short[] e;

  private NewtonLifting(Ring ring, short[] a, Norms norms, Scratch scratch) {
    this.n = ring.n();
    this.spectra = new Spectra(plan(ring, norms), scratch);
    this.matrixOfA = spectra.ofMatrix(a, spectra.blocks());
    this.vector = spectra.blocks();
    this.work = spectra.blocks();
    this.e = scratch.shorts(n);
  }

  /** Lifts u in place, for an a within these norms. */
  public static void lift(Ring ring, short[] a, Norms norms, short[] u, Scratch scratch) {
    NewtonLifting lifting = new NewtonLifting(ring, a, norms, scratch);
    for (int k = 2; k < ring.q(); k = next(k, ring)) {
      lifting.step(k, next(k, ring), u);
    }
  }

  private static int next(int k, Ring ring) {
    return Math.min(k == 2 ? 8 : k * k, ring.q());
  }

  /** One plan serves for a·u and e·u. */
  static ProductPlan plan(Ring ring, Norms ofA) {
    if (ring.hasPrimeModulus() || ring.shape() != Ring.Shape.CYCLIC) {
      throw new IllegalArgumentException("Inverses are not lifted in " + ring);
    }
    int boundOfU = 0;
    int boundOfE = 0;
    for (int k = 2; k < ring.q(); k = next(k, ring)) {
      boundOfU = k;
      boundOfE = Math.max(boundOfE, next(k, ring) / k);
    }
    Norms ofE = Norms.dense(ring.n(), 2 * boundOfE);
    Norms ofU = Norms.dense(ring.n(), 2 * boundOfU);
    return ProductPlan.of(ring, ofA.or(ofE), ofU);
  }

  /** From an inverse modulo k to one modulo {@code target}. */
  private void step(int k, int target, short[] u) {
    spectra.ofVector(u, vector);
    int lowBits = target / k - 1;

    spectra.multiply(spectra.copy(matrixOfA, work), vector, e);
    divideDefect(k, lowBits);
    if (k == 2) {
      addTwiceTheSquare();
    }
    spectra.multiply(spectra.ofMatrix(e, work), vector, e);
    for (int i = 0; i < n; i++) {
      u[i] = (short) (u[i] + k * (e[i] & lowBits));
    }
  }

  /** Replaces a·u by the low bits of (1 - a·u) / k. The shift drops the 1. */
  private void divideDefect(int k, int lowBits) {
    int shift = Integer.numberOfTrailingZeros(k);
    for (int i = 0; i < n; i++) {
      e[i] = (short) (e[i] >> shift);
    }
    for (int i = 0; i < n; i++) {
      e[i] = (short) (-e[i] & lowBits);
    }
  }

  /** Modulo 4, where 2·e(x)^2 = 2·e(x^2). That changes no low bit, so it can work in place. */
  private void addTwiceTheSquare() {
    for (int i = 0; 2 * i < n; i++) {
      e[2 * i] = (short) (e[2 * i] ^ (e[i] & 1) << 1);
    }
    for (int i = (n + 1) / 2; i < n; i++) {
      e[2 * i - n] = (short) (e[2 * i - n] ^ (e[i] & 1) << 1);
    }
  }
}
