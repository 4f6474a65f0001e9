package org.ntrujca.family.prime;

import java.util.ArrayList;
import java.util.List;
import org.ntrujca.ring.Masks;

/**
 * Round 3's encoding. Each pass halves the list of digits: it merges neighbours into one digit and
 * emits that digit's low bytes until its radix is below 2^14 again. The last digit left is emitted
 * whole. Every string of the right length decodes.
 *
 * <p>In every pass all digits but the last share one radix, so the schedule is at most two steps a
 * pass. Steps work in place, and decoding undoes them in reverse order.
 */
final class MixedRadixCodec implements DigitCodec {
  private static final int RADIX_LIMIT = 1 << 14;

  private final Step[] steps;
  private final int length;

  MixedRadixCodec(int digits, int radix) {
    List<Step> schedule = new ArrayList<>();
    int position = 0;
    int commonRadix = radix;
    int lastRadix = radix;
    for (int count = digits; count > 1; count = (count + 1) / 2) {
      int last = (count - 1) / 2;
      Merge body = new Merge(0, last, commonRadix, commonRadix, position);
      schedule.add(body);
      position = body.end;
      if (count % 2 == 0) {
        Merge tail = new Merge(last, last + 1, commonRadix, lastRadix, position);
        schedule.add(tail);
        position = tail.end;
        lastRadix = tail.mergedRadix;
      } else {
        schedule.add(new Carry(last));
      }
      commonRadix = body.mergedRadix;
    }
    LastDigit left = new LastDigit(lastRadix, position);
    schedule.add(left);
    steps = schedule.toArray(new Step[0]);
    length = position + left.width();
  }

  @Override
  public int length() {
    return length;
  }

  @Override
  public void encode(short[] digits, byte[] bytes, int offset) {
    for (Step step : steps) {
      step.encode(digits, bytes, offset);
    }
  }

  @Override
  public boolean decode(byte[] bytes, int offset, short[] digits) {
    for (int i = steps.length - 1; i >= 0; i--) {
      steps[i].decode(bytes, offset, digits);
    }
    return true;
  }

  /** Writes the low 0, 1 or 2 bytes of a number. */
  private static void write(int value, int width, byte[] bytes, int at) {
    if (width > 0) {
      bytes[at] = (byte) value;
    }
    if (width > 1) {
      bytes[at + 1] = (byte) (value >> Byte.SIZE);
    }
  }

  private static int read(int width, byte[] bytes, int at) {
    int low = width > 0 ? bytes[at] & 0xff : 0;
    return width > 1 ? low | (bytes[at + 1] & 0xff) << Byte.SIZE : low;
  }

  private interface Step {
    void encode(short[] digits, byte[] bytes, int offset);

    void decode(byte[] bytes, int offset, short[] digits);
  }

  /** Merges digits 2j and 2j + 1 into digit j, for j in [from, to). */
  private static final class Merge implements Step {
    /**
     * A decoded pair x is below 2·lowRadix·highRadix < 2^29. The reciprocal, rounded up, then adds
     * less than 2^29 / 2^43 < 1/lowRadix to x/lowRadix, so the quotient is exact.
     */
    private static final int RECIPROCAL_BITS = 43;

    private final int from;
    private final int to;
    private final int lowRadix;
    private final int highRadix;
    private final long reciprocal;

    /** The bytes that each pair emits: 0, 1 or 2. */
    private final int width;

    private final int start;
    final int end;
    final int mergedRadix;

    Merge(int from, int to, int lowRadix, int highRadix, int start) {
      int radix = lowRadix * highRadix;
      int emitted = 0;
      for (; radix >= RADIX_LIMIT; emitted++) {
        radix = (radix + 255) / 256;
      }
      this.from = from;
      this.to = to;
      this.lowRadix = lowRadix;
      this.highRadix = highRadix;
      this.reciprocal = reciprocalOf(lowRadix);
      this.width = emitted;
      this.start = start;
      this.end = start + (to - from) * emitted;
      this.mergedRadix = radix;
    }

    static long reciprocalOf(int radix) {
      return (1L << RECIPROCAL_BITS) / radix + 1;
    }

    // The switches make each loop's stride a constant, which lets the JIT drop its range checks.

    @Override
    public void encode(short[] digits, byte[] bytes, int offset) {
      int base = offset + start - width * from;
      switch (width) {
        case 0 -> merge(digits, 0, bytes, base);
        case 1 -> merge(digits, 1, bytes, base);
        default -> merge(digits, 2, bytes, base);
      }
    }

    @Override
    public void decode(byte[] bytes, int offset, short[] digits) {
      int base = offset + start - width * from;
      switch (width) {
        case 0 -> split(0, bytes, base, digits);
        case 1 -> split(1, bytes, base, digits);
        default -> split(2, bytes, base, digits);
      }
    }

    private void merge(short[] digits, int stride, byte[] bytes, int base) {
      for (int j = from; j < to; j++) {
        int pair = digits[2 * j] + lowRadix * digits[2 * j + 1];
        write(pair, stride, bytes, base + stride * j);
        digits[j] = (short) (pair >> (Byte.SIZE * stride));
      }
    }

    private void split(int stride, byte[] bytes, int base, short[] digits) {
      for (int j = to - 1; j >= from; j--) {
        int pair = digits[j] << (Byte.SIZE * stride) | read(stride, bytes, base + stride * j);
        int high = (int) ((pair * reciprocal) >> RECIPROCAL_BITS);
        digits[2 * j] = (short) (pair - high * lowRadix);
        // Only a forged encoding overflows. That is public, but a branch would show in a leak test.
        digits[2 * j + 1] = (short) (high - (highRadix & ~Masks.less(high, highRadix)));
      }
    }
  }

  /** Moves digit 2j, which has no partner, to place j. */
  private record Carry(int j) implements Step {
    @Override
    public void encode(short[] digits, byte[] bytes, int offset) {
      digits[j] = digits[2 * j];
    }

    @Override
    public void decode(byte[] bytes, int offset, short[] digits) {
      digits[2 * j] = digits[j];
    }
  }

  /** Emits the one digit that is left. */
  private record LastDigit(int radix, long reciprocal, int start) implements Step {
    LastDigit(int radix, int start) {
      this(radix, Merge.reciprocalOf(radix), start);
    }

    int width() {
      return radix > 256 ? 2 : 1;
    }

    @Override
    public void encode(short[] digits, byte[] bytes, int offset) {
      write(digits[0], width(), bytes, offset + start);
    }

    @Override
    public void decode(byte[] bytes, int offset, short[] digits) {
      int value = read(width(), bytes, offset + start);
      digits[0] = (short) (value - (int) ((value * reciprocal) >> Merge.RECIPROCAL_BITS) * radix);
    }
  }
}
