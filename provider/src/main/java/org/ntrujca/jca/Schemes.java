package org.ntrujca.jca;

import org.ntrujca.params.DialectSet;
import org.ntrujca.params.DraftSet;
import org.ntrujca.params.EessSet;
import org.ntrujca.params.IitSet;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.params.SntrupSet;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.dialect.DialectScheme;
import org.ntrujca.scheme.draft.DraftScheme;
import org.ntrujca.scheme.iit.IitScheme;
import org.ntrujca.scheme.sntrup.Sntrup;
import org.ntrujca.scheme.sves.EessScheme;

/** The scheme of each family of sets. */
final class Schemes {
  private Schemes() {}

  static Scheme of(ParameterSet set) {
    if (set instanceof EessSet eess) {
      return new EessScheme(eess);
    }
    if (set instanceof DraftSet draft) {
      return new DraftScheme(draft);
    }
    if (set instanceof IitSet iit) {
      return new IitScheme(iit);
    }
    if (set instanceof DialectSet dialect) {
      return new DialectScheme(dialect);
    }
    if (set instanceof SntrupSet sntrup) {
      return Sntrup.of(sntrup);
    }
    throw new AssertionError(set.name());
  }
}
