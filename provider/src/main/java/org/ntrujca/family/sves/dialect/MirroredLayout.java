package org.ntrujca.family.sves.dialect;

import org.ntrujca.family.sves.Layout;
import org.ntrujca.family.sves.Mask;
import org.ntrujca.scheme.Workspace;

/** Another layout, applied to the block with its bits in another order. */
abstract class MirroredLayout implements Layout {
  private final Layout inner;

  MirroredLayout(Layout inner) {
    this.inner = inner;
  }

  /** The block with its bits reordered. Done twice, that changes nothing. */
  abstract byte[] mirror(byte[] block, Workspace work);

  @Override
  public final short[] hide(byte[] block, Mask mask, short[] blinding, Workspace work) {
    return inner.hide(mirror(block, work), mask, blinding, work);
  }

  @Override
  public final byte[] reveal(short[] masked, Mask mask, short[] blinding, Workspace work) {
    return mirror(inner.reveal(masked, mask, blinding, work), work);
  }

  @Override
  public short[] lift(short[] masked, Workspace work) {
    return inner.lift(masked, work);
  }
}
