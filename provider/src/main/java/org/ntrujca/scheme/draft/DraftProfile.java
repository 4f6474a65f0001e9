package org.ntrujca.scheme.draft;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.DraftSet;
import org.ntrujca.scheme.sves.Blinding;
import org.ntrujca.scheme.sves.Layout;
import org.ntrujca.scheme.sves.Mask;
import org.ntrujca.scheme.sves.Packing;
import org.ntrujca.scheme.sves.Profile;

/** The drafts' choice of parts. */
record DraftProfile(DraftSet set) implements Profile {
  @Override
  public Packing packing() {
    return new BytePacking(set);
  }

  @Override
  public Blinding newBlinding(Conversions conversions) {
    return new BinaryBlinding(set, conversions);
  }

  @Override
  public Mask newMask(Conversions conversions) {
    return new BitMask(set);
  }

  @Override
  public Layout newLayout(Conversions conversions) {
    return new BitLayout();
  }
}
