package org.ntrujca.family.sves;

import org.ntrujca.scheme.Workspace;

/** The trits, derived from R = r·h, that hide the message. */
public interface Mask {
  int ADD = 1;
  int SUBTRACT = -1;

  /** The trits plus or minus the mask of R. A kernel does that as it draws the mask. */
  short[] apply(short[] trits, int sign, short[] blinding, Workspace work);
}
