package org.ntrujca.params;

/** How far a parameter set can be recommended. */
public enum Standing {
  STANDARD,
  LEGACY,
  EXPERIMENTAL
}
