package org.ntrujca.scheme.dialect;

import org.ntrujca.scheme.sves.Layout;
import org.ntrujca.scheme.sves.Mask;

/** Another layout, on a block whose bytes are each read from the low bit. */
final class LowBitFirst implements Layout {
  private final Layout inner;

  LowBitFirst(Layout inner) {
    this.inner = inner;
  }

  @Override
  public int hide(byte[] block, Mask mask, short[] blinding, short[] trits) {
    mirrorBytes(block);
    int usable = inner.hide(block, mask, blinding, trits);
    mirrorBytes(block); // the block is the caller's
    return usable;
  }

  @Override
  public int reveal(short[] trits, Mask mask, short[] blinding, byte[] block) {
    int valid = inner.reveal(trits, mask, blinding, block);
    mirrorBytes(block);
    return valid;
  }

  @Override
  public short[] lift(short[] trits, short[] scratch) {
    return inner.lift(trits, scratch);
  }

  static void mirrorBytes(byte[] block) {
    for (int i = 0; i < block.length; i++) {
      block[i] = (byte) (Integer.reverse(block[i]) >>> 24);
    }
  }
}
