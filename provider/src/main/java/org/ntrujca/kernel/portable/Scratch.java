package org.ntrujca.kernel.portable;

import java.util.Arrays;
import org.ntrujca.kernel.Pool;
import org.ntrujca.ring.Wipe;

/**
 * Working memory on loan for one operation. Closing it wipes what was asked for.
 *
 * <p>Each array is at least as long as asked, and all zero until the borrower writes to it.
 */
final class Scratch implements AutoCloseable {
  private static final Pool<Scratch> POOL = new Pool<>(Pool.SLOTS_FOR_ALL_THREADS, Scratch::new);

  private final Row[][] rows = new Row[3][0];
  private final int[] rowLengthUsed = new int[rows.length];
  private Row[] middleRows = {};
  private int middleRowsUsed;
  private final short[][] shorts = new short[3][0];
  private final int[] shortsUsed = new int[shorts.length];
  private byte[] bytes = {};
  private int bytesUsed;
  private final int[][] ints = new int[4][0];
  private int intsUsed;
  private final long[][] longs = new long[17][0];
  private final int[] longsUsed = new int[longs.length];
  private int longArraysUsed;

  private Scratch() {}

  static Scratch borrow() {
    return POOL.take();
  }

  Row[] values(int length) {
    return rows(0, length);
  }

  Row[] spectrum(int length) {
    return rows(1, length);
  }

  Row[] secondSpectrum(int length) {
    return rows(2, length);
  }

  Row[] middleRows(int count) {
    if (middleRows.length < count) {
      Row.wipe(middleRows, middleRowsUsed, Fourier.MIDDLE_LENGTH);
      middleRows = Row.zeros(count, Fourier.MIDDLE_LENGTH);
    }
    middleRowsUsed = Math.max(middleRowsUsed, count);
    return middleRows;
  }

  short[] diagonals(int length) {
    return shorts(0, length);
  }

  short[] operand(int length) {
    return shorts(1, length);
  }

  short[] centred(int length) {
    return shorts(2, length);
  }

  byte[] bytes(int length) {
    if (bytes.length < length) {
      Wipe.all(bytes);
      bytes = new byte[length];
    }
    bytesUsed = Math.max(bytesUsed, length);
    return bytes;
  }

  /** One of four arrays. */
  int[] ints(int index, int length) {
    if (ints[index].length < length) {
      Arrays.fill(ints[index], 0);
      ints[index] = new int[length];
    }
    intsUsed = Math.max(intsUsed, length);
    return ints[index];
  }

  /** One of seventeen arrays. */
  long[] longs(int index, int length) {
    if (longs[index].length < length) {
      Arrays.fill(longs[index], 0);
      longs[index] = new long[length];
    }
    longArraysUsed = Math.max(longArraysUsed, index + 1);
    longsUsed[index] = Math.max(longsUsed[index], length);
    return longs[index];
  }

  private Row[] rows(int index, int length) {
    if (rows[index].length == 0 || rows[index][0].re.length < length) {
      wipeRows(index);
      rows[index] = Row.zeros(Fourier.ROWS, length);
    }
    rowLengthUsed[index] = Math.max(rowLengthUsed[index], length);
    return rows[index];
  }

  private void wipeRows(int index) {
    if (rowLengthUsed[index] > 0) {
      Row.wipe(rows[index], Fourier.ROWS, rowLengthUsed[index]);
      rowLengthUsed[index] = 0;
    }
  }

  private short[] shorts(int index, int length) {
    if (shorts[index].length < length) {
      Arrays.fill(shorts[index], (short) 0);
      shorts[index] = new short[length];
    }
    shortsUsed[index] = Math.max(shortsUsed[index], length);
    return shorts[index];
  }

  @Override
  public void close() {
    for (int i = 0; i < rows.length; i++) {
      wipeRows(i);
    }
    Row.wipe(middleRows, middleRowsUsed, Fourier.MIDDLE_LENGTH);
    middleRowsUsed = 0;
    for (int i = 0; i < shorts.length; i++) {
      if (shortsUsed[i] > 0) {
        Arrays.fill(shorts[i], 0, shortsUsed[i], (short) 0);
        shortsUsed[i] = 0;
      }
    }
    for (int i = 0; i < longArraysUsed; i++) {
      Arrays.fill(longs[i], 0, longsUsed[i], 0);
      longsUsed[i] = 0;
    }
    longArraysUsed = 0;
    if (intsUsed > 0) {
      for (int[] row : ints) {
        Arrays.fill(row, 0, Math.min(intsUsed, row.length), 0);
      }
      intsUsed = 0;
    }
    Wipe.range(bytes, 0, bytesUsed);
    bytesUsed = 0;
    POOL.giveBack(this);
  }
}
