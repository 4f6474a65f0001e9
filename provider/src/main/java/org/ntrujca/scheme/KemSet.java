package org.ntrujca.scheme;

/** A set whose keys are an {@link EncapsulationKey} and a {@link DecapsulationKey}. */
public non-sealed interface KemSet extends ParameterSet {
  @Override
  default int maxMessageLength() {
    return 0;
  }
}
