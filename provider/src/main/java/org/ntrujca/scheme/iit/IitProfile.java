package org.ntrujca.scheme.iit;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.IitSet;
import org.ntrujca.scheme.sves.BitPacking;
import org.ntrujca.scheme.sves.Blinding;
import org.ntrujca.scheme.sves.HashMask;
import org.ntrujca.scheme.sves.Layout;
import org.ntrujca.scheme.sves.Mask;
import org.ntrujca.scheme.sves.Packing;
import org.ntrujca.scheme.sves.PairLayout;
import org.ntrujca.scheme.sves.Profile;

/** An IIT set's choice of parts. */
public record IitProfile(IitSet set, Packing packing) implements Profile {
  public static IitProfile of(IitSet set) {
    boolean fixed = set.format() == IitSet.Format.FIXED;
    return new IitProfile(set, fixed ? new FixedPacking(set.ring()) : new RadixPacking(set));
  }

  @Override
  public Blinding newBlinding(Conversions conversions) {
    return new FreeSignBlinding(set, conversions);
  }

  @Override
  public Mask newMask(Conversions conversions) {
    Packing modulo4 = new BitPacking(set.ring().n(), 2);
    return new CentredMask(set.ring(), new HashMask(set, conversions, modulo4));
  }

  @Override
  public Layout newLayout(Conversions conversions) {
    return new PairLayout(conversions);
  }
}
