package org.ntrujca.family.prime;

import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Workspace;

/**
 * How NTRU LPRime carries the 256 bits of r under a <i>pad</i>: an element that the sender knows as
 * b·A and the receiver, up to a small error, as a·B. Bit i moves coefficient i of the pad by half
 * of q, and T holds the top four bits of each result.
 *
 * <p>The first two numbers scale a coefficient down to 4 bits, and the others scale it back.
 */
public record Top(int tau0, int tau1, int tau2, int tau3) {
  private static final int BITS = Byte.SIZE * LprimeSet.SEED_LENGTH;

  /** The bytes of T. */
  static final int LENGTH = BITS / 2;

  byte[] hide(byte[] r, short[] pad, Workspace work) {
    Ring ring = work.ring();
    byte[] t = work.bytes(LENGTH);
    int u = ring.q() / 2;
    for (int i = 0; i < BITS; i++) {
      int bit = (r[i >> 3] >> (i & 7)) & 1;
      int c = ring.centre(ring.normalise(pad[i] + bit * u));
      int top = (tau1 * (c + tau0) + (1 << 14)) >> 15;
      t[i >> 1] |= (byte) (top << (4 * (i & 1)));
    }
    return t;
  }

  /**
   * The r of a T. Adding 4w + 1 leaves each 0 bit positive, despite the errors, and each 1
   * negative.
   */
  byte[] recover(byte[] bytes, int offset, short[] pad, int w, Workspace work) {
    Ring ring = work.ring();
    byte[] r = work.bytes(LprimeSet.SEED_LENGTH);
    for (int i = 0; i < BITS; i++) {
      int top = (bytes[offset + (i >> 1)] >> (4 * (i & 1))) & 15;
      int c = ring.normalise(tau3 * top - tau2 + 4 * w + 1);
      int bit = ring.centre(ring.normalise(c - pad[i])) >>> 31;
      r[i >> 3] |= (byte) (bit << (i & 7));
    }
    return r;
  }
}
