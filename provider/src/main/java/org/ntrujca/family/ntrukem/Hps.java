package org.ntrujca.family.ntrukem;

import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.Workspace;

/**
 * The variant of Hoffstein, Pipher and Silverman. Its g and m have w/2 coefficients of each sign,
 * and so are 0 at x = 1 as they stand.
 */
record Hps(int w) implements Variant {
  @Override
  public int randomLength(int n) {
    return Sampler.fixedLength(n);
  }

  @Override
  public short[] drawF(Sampler sampler) {
    return sampler.iid();
  }

  @Override
  public short[] drawG(Sampler sampler) {
    return sampler.fixed(w);
  }

  @Override
  public short[] drawM(Sampler sampler) {
    return sampler.fixed(w);
  }

  @Override
  public int areKeys(short[] f, short[] g) {
    return isMessage(g);
  }

  @Override
  public int isMessage(short[] m) {
    return Masks.equal(Weights.count(m), w) & Masks.isZero(Phi.sum(m));
  }

  @Override
  public short[] spread(short[] g, Workspace work) {
    return work.element(g, work.ring().q());
  }

  @Override
  public short[] gather(short[] spread, Workspace work) {
    return spread;
  }

  @Override
  public short[] lift(short[] m, Workspace work) {
    return m;
  }
}
