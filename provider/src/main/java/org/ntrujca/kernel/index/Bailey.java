package org.ntrujca.kernel.index;

import org.ntrujca.ring.Ring;

/** Bailey et al. (the paper's Figure 1): one rotation of a for each of the d terms of b. */
public final class Bailey extends IndexMultiplier<Terms> {
  public Bailey(Ring ring) {
    super(ring);
  }

  @Override
  Terms newPart(int n, int weight) {
    return new Terms(weight);
  }

  @Override
  void accumulate(DenseOperand a, Terms b, ProductBuffers work) {
    work.c.add(a.rotations, b.d, b.d.length);
  }
}
