package org.ntrujca.scheme.sves;

/** How the message block becomes the masked trits m', and how those enter the ciphertext. */
public interface Layout {
  /** Writes m' = T + mask(R). Returns a truth mask: false asks for another salt. */
  int hide(byte[] block, Mask mask, short[] blinding, short[] trits);

  /** Undoes {@link #hide}, overwriting the trits. Returns a truth mask: checks C4 and C5. */
  int reveal(short[] trits, Mask mask, short[] blinding, byte[] block);

  /** The integers that stand for the trits: the same array, or {@code scratch}. */
  default short[] lift(short[] trits, short[] scratch) {
    return trits;
  }
}
