package org.ntrujca.scheme.sves;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.SvesSet;

/** The parts of SVES that one parameter set chooses. Each engine gets parts of its own. */
public interface Profile {
  SvesSet set();

  /** How a ciphertext is stored. */
  Packing packing();

  Blinding newBlinding(Conversions conversions);

  Mask newMask(Conversions conversions);

  Layout newLayout(Conversions conversions);
}
