package org.ntrujca.encoding;

import java.util.Arrays;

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
    return beginsWith(start, (byte) 0xff, (byte) 0xfe)
        || beginsWith(start, (byte) 0xfe, (byte) 0xff)
        || beginsWith(start, (byte) 0xef, (byte) 0xbb, (byte) 0xbf);
  }

  /** Makes no text of the data, which may be a raw private key. */
  private static boolean beginsWith(byte[] data, byte... mark) {
    return data.length >= mark.length && Arrays.equals(data, 0, mark.length, mark, 0, mark.length);
  }
}
