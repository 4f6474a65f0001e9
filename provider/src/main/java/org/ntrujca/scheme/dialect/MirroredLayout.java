package org.ntrujca.scheme.dialect;

import org.ntrujca.scheme.sves.Layout;
import org.ntrujca.scheme.sves.Mask;

/** Another layout, applied to the block with its bits in another order. */
abstract class MirroredLayout implements Layout {
  private final Layout inner;

  MirroredLayout(Layout inner) {
    this.inner = inner;
  }

  /** Reorders the bits in place. Done twice, it changes nothing. */
  abstract void mirror(byte[] block);

  @Override
  public final int hide(byte[] block, Mask mask, short[] blinding, short[] trits) {
    mirror(block);
    int usable = inner.hide(block, mask, blinding, trits);
    mirror(block); // the block is the caller's
    return usable;
  }

  @Override
  public final int reveal(short[] trits, Mask mask, short[] blinding, byte[] block) {
    int valid = inner.reveal(trits, mask, blinding, block);
    mirror(block);
    return valid;
  }

  @Override
  public short[] lift(short[] trits, short[] scratch) {
    return inner.lift(trits, scratch);
  }
}
