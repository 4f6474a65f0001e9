package org.ntrujca.der;

import java.util.List;
import org.ntrujca.params.SntrupSet;

/** The algorithm identifiers of keys. Plain strings, so that naming one loads no ASN.1 code. */
public final class Oids {
  /** This project's arc, made from a UUID, which needs no registration. */
  static final String OWN_ARC = "2.25.282299265329613390352305812923096170982";

  /** NTRUEncrypt SVES, as the reference library writes it. */
  static final String EESS = "1.3.6.1.4.1.8342.1.1.1.1";

  /** The arc of the parameter sets that go with {@link #EESS}. */
  static final String EESS_SETS = "1.3.6.1.4.1.8342.1.1.2";

  static final String DRAFT = OWN_ARC + ".1";

  /** A raw key beside its set's name. */
  static final String NAMED = OWN_ARC + ".2";

  private static final String SNTRUP_OF_THE_PAPER = OWN_ARC + ".3";

  /** Bouncy Castle's arc for round 3 of Streamlined NTRU Prime. It numbers the sets by size. */
  private static final String SNTRUP_SETS = "1.3.6.1.4.1.22554.5.7.2";

  private static final List<Integer> SNTRUP_SIZES = List.of(653, 761, 857, 953, 1013, 1277);

  /** Those of {@code NTRUSVES} keys. */
  public static final List<String> SVES = List.of(EESS, DRAFT, NAMED);

  private Oids() {}

  public static String of(SntrupSet set) {
    return set.edition() == SntrupSet.Edition.PAPER
        ? SNTRUP_OF_THE_PAPER
        : SNTRUP_SETS + "." + (SNTRUP_SIZES.indexOf(set.ring().n()) + 1);
  }
}
