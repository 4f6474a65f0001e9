package org.ntrujca.scheme.sves;

/** The trits, derived from R = r·h, that hide the message. Holds buffers. */
public interface Mask {
  int ADD = 1;
  int SUBTRACT = -1;

  /**
   * Adds the mask of R to the trits, or subtracts it, in a fixed amount of work.
   *
   * @return a truth mask: false if that work was not enough
   */
  int apply(short[] blinding, int sign, short[] trits);

  void wipe();
}
