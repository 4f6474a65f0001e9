package org.ntrujca.params;

import java.security.InvalidParameterException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Every parameter set, by name. Names ignore case. */
public final class ParameterSets {
  private static final List<ParameterSet> ALL = joinTables();
  private static final Map<String, ParameterSet> BY_NAME = indexNames();

  /** Far longer than any name; an error quotes no more of one that it was given. */
  private static final int QUOTED_LENGTH = 40;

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
      throw new InvalidParameterException(describeUnknown(name));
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

  /** The message for a name that {@link #find} does not know. The name may be hostile. */
  public static String describeUnknown(String name) {
    String shown = name.length() > QUOTED_LENGTH ? name.substring(0, QUOTED_LENGTH) + "..." : name;
    return "Unknown NTRU parameter set \"" + shown.replaceAll("[^ -~]", "?") + "\"";
  }

  private static List<ParameterSet> joinTables() {
    List<ParameterSet> sets = new ArrayList<>();
    sets.addAll(EessSet.ALL);
    sets.addAll(DraftSet.ALL);
    sets.addAll(IitSet.ALL);
    sets.addAll(DialectSet.ALL);
    sets.addAll(SntrupSet.ALL);
    return List.copyOf(sets);
  }

  private static Map<String, ParameterSet> indexNames() {
    Map<String, ParameterSet> names = new HashMap<>();
    for (ParameterSet set : ALL) {
      names.put(fold(set.name()), set);
    }
    for (DraftSet set : DraftSet.ALL) {
      names.putIfAbsent(set.draftName(), set); // ees587ep1 stays with EESS #1
    }
    return names;
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
