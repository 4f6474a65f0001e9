package org.ntrujca.family.sves.dialect;

import org.ntrujca.family.sves.Layout;
import org.ntrujca.scheme.Workspace;

/** Another layout, on a block whose bytes are each read from the low bit. */
final class LowBitFirst extends MirroredLayout {
  LowBitFirst(Layout inner) {
    super(inner);
  }

  @Override
  byte[] mirror(byte[] block, Workspace work) {
    return mirrorBytes(block, work);
  }

  static byte[] mirrorBytes(byte[] block, Workspace work) {
    byte[] mirrored = work.bytes(block.length);
    for (int i = 0; i < block.length; i++) {
      mirrored[i] = (byte) (Integer.reverse(block[i]) >>> 24);
    }
    return mirrored;
  }
}
