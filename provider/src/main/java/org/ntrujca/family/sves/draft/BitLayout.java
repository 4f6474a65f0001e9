package org.ntrujca.family.sves.draft;

import org.ntrujca.family.sves.Layout;
import org.ntrujca.family.sves.Mask;
import org.ntrujca.family.sves.MessageBlock;
import org.ntrujca.scheme.Workspace;

/** m = M xor mask, one bit to each coefficient. The block's bytes beyond N bits stay zero. */
final class BitLayout implements Layout {
  @Override
  public short[] hide(byte[] block, Mask mask, short[] blinding, Workspace work) {
    short[] bits = work.zero();
    Octets.addBits(block, bits);
    return mask.apply(bits, Mask.ADD, blinding, work);
  }

  @Override
  public byte[] reveal(short[] m, Mask mask, short[] blinding, Workspace work) {
    byte[] block = MessageBlock.zeros(work);
    Octets.writeBits(mask.apply(m, Mask.SUBTRACT, blinding, work), block);
    return block;
  }
}
