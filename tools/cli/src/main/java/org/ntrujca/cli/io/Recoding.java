package org.ntrujca.cli.io;

import java.io.IOException;

/** Windows PowerShell's {@code >} takes any output for text, and saves it in another encoding. */
public final class Recoding {
  public static final String PROBLEM =
      "begins with a byte-order mark, so it was saved as text, as by > in Windows PowerShell;"
          + " that destroys binary data, so write the file again with --out";

  private Recoding() {}

  /** Whether data that has failed to be what it should be begins as such text does. */
  public static boolean explains(byte[] start) throws IOException {
    return SecretText.mark(start, start.length) != null;
  }
}
