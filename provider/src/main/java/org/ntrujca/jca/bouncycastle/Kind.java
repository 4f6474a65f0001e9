package org.ntrujca.jca.bouncycastle;

import java.util.List;
import java.util.stream.IntStream;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.scheme.ParameterSet;

/** Bouncy Castle's algorithms. Each has six sets, whose identifiers continue its own. */
enum Kind {
  NTRU("NTRU", "1.3.6.1.4.1.22554.5.5", "ntruhps2048509"),
  SNTRU_PRIME("SNTRUPrime", "1.3.6.1.4.1.22554.5.7.2", "sntrup953"),
  NTRU_LPRIME("NTRULPRime", "1.3.6.1.4.1.22554.5.7.1", "ntrulpr953");

  private static final int SETS = 6;

  final String serviceName;
  final String oid;
  private final String defaultSet;

  Kind(String serviceName, String oid, String defaultSet) {
    this.serviceName = serviceName;
    this.oid = oid;
    this.defaultSet = defaultSet;
  }

  ParameterSet defaultSet() {
    return ParameterSets.named(defaultSet);
  }

  List<ParameterSet> sets() {
    return IntStream.rangeClosed(1, SETS)
        .mapToObj(number -> ParameterSets.withOid(oid + "." + number).get(0))
        .toList();
  }

  boolean has(ParameterSet set) {
    return set.syntax().oid().startsWith(oid + ".");
  }
}
