package org.ntrujca.family;

import java.util.List;
import org.ntrujca.family.ntrukem.NtruKemSet;
import org.ntrujca.family.prime.LprimeSet;
import org.ntrujca.family.prime.SntrupSet;
import org.ntrujca.family.sves.SvesSet;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.family.sves.draft.DraftSet;
import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.family.sves.iit.IitSet;
import org.ntrujca.scheme.Family;

/** The one list of families. No other code outside a family's package names it. */
public final class Families {
  /** The first is the one that the bare name {@code NTRU} means. */
  public static final List<Family> ALL =
      List.of(
          SvesSet.family(List.of(EessSet.ALL, DraftSet.ALL, IitSet.ALL, DialectSet.ALL)),
          SntrupSet.FAMILY,
          LprimeSet.FAMILY,
          NtruKemSet.FAMILY);

  private Families() {}
}
