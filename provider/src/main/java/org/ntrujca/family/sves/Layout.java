package org.ntrujca.family.sves;

import org.ntrujca.scheme.Workspace;

/** How the message block becomes the masked trits m', and how those enter the ciphertext. */
public interface Layout {
  /** m': the trits of the block, plus the mask of R. A failed check asks for another salt. */
  short[] hide(byte[] block, Mask mask, short[] blinding, Workspace work);

  /** Undoes {@link #hide}, and makes checks C4 and C5. */
  byte[] reveal(short[] masked, Mask mask, short[] blinding, Workspace work);

  /** The integers that stand for the trits. */
  default short[] lift(short[] masked, Workspace work) {
    return masked;
  }
}
