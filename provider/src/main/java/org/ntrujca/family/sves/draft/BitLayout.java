package org.ntrujca.family.sves.draft;

import org.ntrujca.family.sves.Layout;
import org.ntrujca.family.sves.Mask;
import org.ntrujca.family.sves.MessageBlock;
import org.ntrujca.scheme.Workspace;

/**
 * m = M xor mask, one bit to each coefficient. The mask is added while the bits are still in
 * octets. The block's bits beyond N stay zero.
 */
final class BitLayout implements Layout {
  @Override
  public short[] hide(byte[] block, Mask mask, short[] blinding, Workspace work) {
    short[] octets = work.shorts(blinding.length / Byte.SIZE + 1);
    Octets.readNumbers(block, 0, 1, octets);
    short[] m = work.zero();
    Octets.toBits(mask.apply(octets, Mask.ADD, blinding, work), m);
    return m;
  }

  @Override
  public byte[] reveal(short[] m, Mask mask, short[] blinding, Workspace work) {
    short[] octets = Octets.ofBits(m, work);
    byte[] block = MessageBlock.zeros(work);
    Octets.writeNumbers(mask.apply(octets, Mask.SUBTRACT, blinding, work), 1, block);
    return block;
  }
}
