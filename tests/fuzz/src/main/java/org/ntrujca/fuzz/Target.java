package org.ntrujca.fuzz;

import java.util.List;

/** A family of parsers, with what they promise for any input at all. */
interface Target {
  default String name() {
    return getClass().getSimpleName();
  }

  /** Valid inputs to start from, the same in every run. */
  List<byte[]> seeds() throws Exception;

  /**
   * Returns false if the input is refused in the documented way. Whatever this throws is a finding.
   */
  boolean accepts(byte[] input) throws Exception;

  static void check(boolean promise, String otherwise) {
    if (!promise) {
      throw new AssertionError(otherwise);
    }
  }

  /** A message may reach a log, so the input must not be able to fill or forge one. */
  static boolean refused(Exception refusal) {
    String message = refusal.getMessage();
    if (message == null || !message.matches("[ -~]{1,1000}")) {
      throw new AssertionError("The refusal is not one printable line", refusal);
    }
    return false;
  }
}
