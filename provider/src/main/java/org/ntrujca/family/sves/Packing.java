package org.ntrujca.family.sves;

import org.ntrujca.kernel.Conversions;

/** How a ring element is written as bytes. */
public interface Packing {
  int length();

  /** Constant time, unless the packing says that it is for public elements only. */
  void pack(Conversions conversions, short[] element, byte[] packed);

  default byte[] pack(Conversions conversions, short[] element) {
    byte[] packed = new byte[length()];
    pack(conversions, element, packed);
    return packed;
  }

  /**
   * Reads public bytes of the right length.
   *
   * @return false if {@link #pack} writes no element so (check C2)
   */
  boolean unpack(Conversions conversions, byte[] packed, short[] element);
}
