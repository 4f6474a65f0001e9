package org.ntrujca.encoding;

import java.util.HexFormat;

/** Windows PowerShell's {@code >} takes any output for text, and saves it in another encoding. */
public final class Recoding {
  public static final String PROBLEM =
      "begins with a byte-order mark, so it was saved as text, as by > in Windows PowerShell;"
          + " that destroys binary data, so write the file again with --out";

  private Recoding() {}

  /**
   * Whether data that has failed to be what it should be begins as such text does: with the mark of
   * UTF-16 in either order, or of UTF-8.
   */
  public static boolean explains(byte[] start) {
    return HexFormat.of()
        .formatHex(start, 0, Math.min(start.length, 3))
        .matches("(fffe|feff).*|efbbbf");
  }
}
