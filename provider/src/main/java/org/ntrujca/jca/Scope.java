package org.ntrujca.jca;

import org.jspecify.annotations.Nullable;
import org.ntrujca.params.Algorithm;
import org.ntrujca.params.ParameterSet;

/**
 * The sets that a service takes: the one that it was asked for by name, or else all of an
 * algorithm's, or else all that there are.
 */
public record Scope(@Nullable Algorithm algorithm, @Nullable ParameterSet only) {
  public static final Scope ANY = new Scope(null, null);
  public static final Scope SVES = new Scope(Algorithm.NTRUSVES, null);
  public static final Scope SNTRUP = new Scope(Algorithm.SNTRUP, null);

  public static Scope of(ParameterSet set) {
    return new Scope(set.algorithm(), set);
  }

  boolean includes(ParameterSet set) {
    return only != null
        ? only.name().equals(set.name())
        : algorithm == null || set.algorithm() == algorithm;
  }

  /** The message for a set that is not included. */
  String refusal(ParameterSet set) {
    return only != null
        ? "This service is for " + only.name() + " only, not for " + set.name()
        : set.name() + " is a set of " + set.algorithm() + ", not of " + algorithm;
  }
}
