package org.ntrujca.scheme;

/** How far a parameter set can be recommended. */
public enum SetStatus {
  STANDARD,
  LEGACY,
  EXPERIMENTAL
}
