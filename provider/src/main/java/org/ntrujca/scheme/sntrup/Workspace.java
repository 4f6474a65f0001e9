package org.ntrujca.scheme.sntrup;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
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

  private final Pool pool;

  private Workspace(Pool pool) {
    this.pool = pool;
    SntrupSet set = pool.set;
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
    pool.idle.set(Pool.slot(), this);
  }

  /** Thread-safe. Threads share a few slots; one that finds its slot empty makes a workspace. */
  static final class Pool {
    private static final int SLOTS = 4 * Runtime.getRuntime().availableProcessors();

    private final SntrupSet set;
    private final AtomicReferenceArray<@Nullable Workspace> idle =
        new AtomicReferenceArray<>(SLOTS);

    Pool(SntrupSet set) {
      this.set = set;
    }

    Workspace borrow() {
      Workspace workspace = idle.getAndSet(slot(), null);
      return workspace != null ? workspace : new Workspace(this);
    }

    private static int slot() {
      return Math.floorMod(Thread.currentThread().getId(), SLOTS);
    }
  }
}
