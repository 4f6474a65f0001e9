package org.ntrujca.family.sves;

import org.ntrujca.ring.Masks;
import org.ntrujca.scheme.Workspace;

/** The standard's layout: three bits to each pair of trits, and a last trit of zero. */
public final class PairLayout implements Layout {
  @Override
  public short[] hide(byte[] block, Mask mask, short[] blinding, Workspace work) {
    return mask.apply(toTrits(block, work), Mask.ADD, blinding, work);
  }

  @Override
  public byte[] reveal(short[] masked, Mask mask, short[] blinding, Workspace work) {
    short[] trits = mask.apply(masked, Mask.SUBTRACT, blinding, work);
    work.require(Masks.isZero(trits[trits.length - 1])); // C5
    return toBlock(trits, work);
  }

  public static short[] toTrits(byte[] block, Workspace work) {
    short[] trits = work.zero();
    work.conversions().bitsToTrits(block, trits);
    return trits;
  }

  /** Ignores the last trit. */
  public static byte[] toBlock(short[] trits, Workspace work) {
    byte[] block = MessageBlock.zeros(work);
    work.require(work.conversions().tritsToBits(trits, block)); // C4
    return block;
  }
}
