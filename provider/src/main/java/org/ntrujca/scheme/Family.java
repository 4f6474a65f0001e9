package org.ntrujca.scheme;

import java.util.List;

/**
 * One algorithm of the JCA. Its services, and their names, follow from its sets.
 *
 * @param name the name of its services, which its keys report
 * @param aliases other names of those services
 * @param sets all ciphers, or all KEMs
 * @param setsBySize the names of the sets that their degree selects, the default first
 */
public record Family(
    String name, List<String> aliases, List<ParameterSet> sets, List<String> setsBySize) {

  public boolean isKem() {
    return sets.get(0) instanceof KemSet;
  }
}
