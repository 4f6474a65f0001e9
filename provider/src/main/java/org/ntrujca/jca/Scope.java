package org.ntrujca.jca;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.Families;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.scheme.Family;
import org.ntrujca.scheme.ParameterSet;

/**
 * The sets that a service takes: those of some families, or the one that it was asked for by name.
 */
public record Scope(List<Family> families, @Nullable ParameterSet only) {
  public static final Scope ANY = where(family -> true);
  public static final Scope CIPHERS = where(family -> !family.isKem());
  public static final Scope KEMS = where(Family::isKem);

  static Scope of(Family family) {
    return new Scope(List.of(family), null);
  }

  /** The whole family of a set. */
  public static Scope ofFamily(ParameterSet set) {
    return where(family -> family.name().equals(set.algorithm()));
  }

  public static Scope of(ParameterSet set) {
    return new Scope(List.of(), set);
  }

  private static Scope where(Predicate<Family> test) {
    return new Scope(Families.ALL.stream().filter(test).toList(), null);
  }

  /** The set of this name, which must exist and be included. */
  <E extends Exception> ParameterSet setNamed(String name, Function<String, E> refusal) throws E {
    ParameterSet set =
        ParameterSets.find(name)
            .orElseThrow(() -> refusal.apply(ParameterSet.describeUnknown(name)));
    require(set, refusal);
    return set;
  }

  /** Makes its exception from a message that says which sets are included. */
  <E extends Exception> void require(ParameterSet set, Function<String, E> refusal) throws E {
    if (!includes(set)) {
      throw refusal.apply(describeExclusion(set));
    }
  }

  private boolean includes(ParameterSet set) {
    for (Family family : families) {
      if (family.name().equals(set.algorithm())) {
        return true;
      }
    }
    return only != null && only.name().equals(set.name());
  }

  /** The sets that a key size selects, the default first. */
  public List<ParameterSet> setsBySize() {
    return only != null
        ? List.of(only)
        : families.get(0).setsBySize().stream().map(ParameterSets::named).toList();
  }

  private String describeExclusion(ParameterSet set) {
    if (only != null) {
      return "This service is for " + only.name() + " only, not for " + set.name();
    }
    String names = families.stream().map(Family::name).collect(Collectors.joining(" or "));
    return set.name() + " is a set of " + set.algorithm() + ", not of " + names;
  }
}
