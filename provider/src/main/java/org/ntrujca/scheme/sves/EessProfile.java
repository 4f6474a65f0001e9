package org.ntrujca.scheme.sves;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.EessSet;

/** The standard's choice of parts. */
record EessProfile(EessSet set) implements Profile {
  @Override
  public Packing packing() {
    return new BitPacking(set.ring().n(), set.ring().coefficientBits());
  }

  @Override
  public Blinding newBlinding(Conversions conversions) {
    return new HashBlinding(set, conversions, set.candidates());
  }

  @Override
  public Mask newMask(Conversions conversions) {
    return new HashMask(set, conversions, new BitPacking(set.ring().n(), 2));
  }

  @Override
  public Layout newLayout(Conversions conversions) {
    return new PairLayout(conversions);
  }
}
