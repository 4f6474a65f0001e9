package org.ntrujca.scheme.sntrup;

import org.ntrujca.kernel.Pool;
import org.ntrujca.params.SntrupSet;
import org.ntrujca.ring.Wipe;

/**
 * The buffers of one operation, on loan from its set's pool. A KEM is thread-safe, so unlike a
 * {@code Cipher} it cannot own them. Closing wipes them and ends the loan.
 */
final class Workspace implements AutoCloseable {
  final Sampler sampler;

  /** The polynomial that an operation draws or recovers: r, or g in key generation. */
  final short[] small;

  /** What a {@link DigitCodec} reads or writes. */
  final short[] digits;

  final short[] scratch;

  private final Pool<Workspace> pool;

  Workspace(SntrupSet set, Pool<Workspace> pool) {
    this.pool = pool;
    sampler = new Sampler(set.ring().n(), set.edition() == SntrupSet.Edition.ROUND_3);
    small = set.ring().zero();
    digits = set.ring().zero();
    scratch = set.ring().zero();
  }

  @Override
  public void close() {
    Wipe.all(small);
    Wipe.all(digits);
    Wipe.all(scratch);
    pool.giveBack(this);
  }
}
