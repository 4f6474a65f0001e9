package org.ntrujca.family;

import java.security.InvalidParameterException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ntrujca.scheme.ParameterSet;

/** Every parameter set, by name and by object identifier. Names ignore case. */
public final class ParameterSets {
  private static final List<ParameterSet> ALL =
      Families.ALL.stream().flatMap(family -> family.sets().stream()).toList();
  private static final Map<String, ParameterSet> BY_NAME = indexNames();
  private static final Map<String, List<ParameterSet>> BY_OID =
      ALL.stream().collect(Collectors.groupingBy(set -> set.syntax().oid()));

  private ParameterSets() {}

  public static List<ParameterSet> all() {
    return ALL;
  }

  public static Optional<ParameterSet> find(String name) {
    return Optional.ofNullable(BY_NAME.get(fold(name)));
  }

  /** Throws {@link InvalidParameterException} if no set has the name. */
  public static ParameterSet named(String name) {
    ParameterSet set = BY_NAME.get(fold(name));
    if (set == null) {
      throw new InvalidParameterException(ParameterSet.describeUnknown(name));
    }
    return set;
  }

  /** Whether these parameters are the name of this set. */
  public static boolean isNameOf(AlgorithmParameterSpec params, ParameterSet set) {
    if (!(params instanceof NamedParameterSpec named)) {
      return false;
    }
    ParameterSet found = BY_NAME.get(fold(named.getName()));
    return found != null && found.name().equals(set.name());
  }

  /** The sets whose keys have this object identifier. */
  public static List<ParameterSet> withOid(String oid) {
    return BY_OID.getOrDefault(oid, List.of());
  }

  private static Map<String, ParameterSet> indexNames() {
    Map<String, ParameterSet> names = new HashMap<>();
    for (ParameterSet set : ALL) {
      names.put(fold(set.name()), set);
    }
    for (ParameterSet set : ALL) {
      set.aliases().forEach(alias -> names.putIfAbsent(fold(alias), set));
    }
    return names;
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
