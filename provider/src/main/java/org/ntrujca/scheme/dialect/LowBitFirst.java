package org.ntrujca.scheme.dialect;

import org.ntrujca.scheme.sves.Layout;

/** Another layout, on a block whose bytes are each read from the low bit. */
final class LowBitFirst extends MirroredLayout {
  LowBitFirst(Layout inner) {
    super(inner);
  }

  @Override
  void mirror(byte[] block) {
    mirrorBytes(block);
  }

  static void mirrorBytes(byte[] block) {
    for (int i = 0; i < block.length; i++) {
      block[i] = (byte) (Integer.reverse(block[i]) >>> 24);
    }
  }
}
