package org.ntrujca.kernels;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.scheme.KemSet;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** The sets of every KEM, and their known answers. */
public final class Kems {
  public static final List<ParameterSet> ALL =
      ParameterSets.all().stream().filter(KemSet.class::isInstance).toList();

  private static final Map<String, String> FOLDERS =
      Map.of("SNTRUP", "sntrup", "NTRULPRime", "ntrulpr", "NTRUKEM", "ntru-kem");

  private Kems() {}

  public static List<Vector> vectors(ParameterSet set) {
    return Vectors.of(Objects.requireNonNull(FOLDERS.get(set.algorithm())), set.name());
  }
}
