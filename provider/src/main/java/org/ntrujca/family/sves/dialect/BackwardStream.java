package org.ntrujca.family.sves.dialect;

import org.ntrujca.family.sves.Seed;
import org.ntrujca.scheme.Workspace;

/**
 * The index candidates of all three libraries. They join the first blocks H(seed || counter) into
 * one little-endian integer, and read that from its top. When it runs low they refill it, one block
 * at a time.
 *
 * <p>Which bits make a candidate depends only on the set, so a fixed number of candidates takes a
 * fixed amount of work. The blocks that they do not reach are never computed.
 */
final class BackwardStream {
  /** How a block's number follows the seed. */
  enum Counter {
    LITTLE_ENDIAN_16,
    BIG_ENDIAN_32;

    byte[] encode(int i) {
      return this == LITTLE_ENDIAN_16
          ? new byte[] {(byte) i, (byte) (i >> 8)}
          : new byte[] {0, 0, (byte) (i >> 8), (byte) i};
    }
  }

  /** What becomes of the rest: the bits that were too few for another candidate. */
  enum Refill {
    /** They are read after the new block. */
    KEEPING_THE_REST,
    /**
     * They are lost, yet counted: the next candidate is the top of the new block, and the one after
     * it reads that many of its bits again. With no rest the library fails, so a set's candidates
     * end there.
     */
    REREADING
  }

  private final DialectSet set;
  private final Counter counter;
  private final Refill refill;
  private final int width;
  private final byte[] block;

  /** How many bytes of the block, from its start, have yet to enter the window. */
  private int unread;

  /** Its low {@link #held} bits come next, highest first. */
  private int window;

  private int held;

  BackwardStream(DialectSet set, Counter counter, Refill refill, Workspace work) {
    this.set = set;
    this.counter = counter;
    this.refill = refill;
    this.width = set.candidateBits();
    this.block = work.bytes(set.hash().length());
  }

  /** Writes the first candidates of a seed. A stream serves once. */
  void fill(Seed seed, short[] candidates) {
    int count = 0;
    for (int i = set.indexCalls() - 1; i >= 0 && count < candidates.length; i--) {
      load(seed, i);
      count = drain(candidates, count);
    }
    for (int i = set.indexCalls(); count < candidates.length; i++) {
      int restLength = held;
      int rest = window & ((1 << restLength) - 1);
      held = 0;
      load(seed, i);
      if (refill == Refill.REREADING) {
        candidates[count++] = take();
        held += restLength;
        count = drain(candidates, count);
      } else {
        count = drain(candidates, count);
        push(rest, restLength);
        count = drain(candidates, count);
      }
    }
    window = 0; // It holds the last of them.
  }

  private void load(Seed seed, int number) {
    seed.hash(counter.encode(number), block, 0);
    unread = block.length;
  }

  /** Adds candidates while there are bits and room for them. Returns how many there now are. */
  private int drain(short[] candidates, int from) {
    int count = from;
    while (count < candidates.length && held + Byte.SIZE * unread >= width) {
      candidates[count++] = take();
    }
    while (count < candidates.length && unread > 0) {
      push(block[--unread] & 0xff, Byte.SIZE);
    }
    return count;
  }

  private short take() {
    while (held < width) {
      push(block[--unread] & 0xff, Byte.SIZE);
    }
    held -= width;
    return (short) ((window >>> held) & ((1 << width) - 1));
  }

  private void push(int bits, int length) {
    window = window << length | bits;
    held += length;
  }
}
