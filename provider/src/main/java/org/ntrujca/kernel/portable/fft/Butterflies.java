package org.ntrujca.kernel.portable.fft;

import static org.ntrujca.kernel.portable.fft.Block.IM;
import static org.ntrujca.kernel.portable.fft.Block.LONG_ROW;
import static org.ntrujca.kernel.portable.fft.Block.SHORT_ROW;

/**
 * Runs of butterflies within a {@link Block}, between each number and the one so many rows on.
 *
 * <p>Each distance has loops of its own, in which it is a constant. A call that has many targets is
 * not inlined, which is as well: among other loops, C2 often fails to vectorise these. It also
 * fails on a sum of two products by w, which it commutes in some lanes only. So they are
 * subtracted.
 */
enum Butterflies {
  FOUR_LONG_ROWS {
    @Override
    void split(double[] x, int from, int to, double wRe, double wIm) {
      for (int i = from; i < to; i++) {
        splitOne(x, i, x, i + 4 * LONG_ROW, wRe, wIm);
      }
    }

    @Override
    void join(double[] x, int from, int to, double wRe, double wIm) {
      for (int i = from; i < to; i++) {
        joinOne(x, i, x, i + 4 * LONG_ROW, wRe, wIm);
      }
    }
  },
  TWO_LONG_ROWS {
    @Override
    void split(double[] x, int from, int to, double wRe, double wIm) {
      for (int i = from; i < to; i++) {
        splitOne(x, i, x, i + 2 * LONG_ROW, wRe, wIm);
      }
    }

    @Override
    void join(double[] x, int from, int to, double wRe, double wIm) {
      for (int i = from; i < to; i++) {
        joinOne(x, i, x, i + 2 * LONG_ROW, wRe, wIm);
      }
    }
  },
  ONE_LONG_ROW {
    @Override
    void split(double[] x, int from, int to, double wRe, double wIm) {
      for (int i = from; i < to; i++) {
        splitOne(x, i, x, i + LONG_ROW, wRe, wIm);
      }
    }

    @Override
    void join(double[] x, int from, int to, double wRe, double wIm) {
      for (int i = from; i < to; i++) {
        joinOne(x, i, x, i + LONG_ROW, wRe, wIm);
      }
    }
  },
  FOUR_SHORT_ROWS {
    @Override
    void split(double[] x, int from, int to, double wRe, double wIm) {
      for (int i = from; i < to; i++) {
        splitOne(x, i, x, i + 4 * SHORT_ROW, wRe, wIm);
      }
    }

    @Override
    void join(double[] x, int from, int to, double wRe, double wIm) {
      for (int i = from; i < to; i++) {
        joinOne(x, i, x, i + 4 * SHORT_ROW, wRe, wIm);
      }
    }
  },
  TWO_SHORT_ROWS {
    @Override
    void split(double[] x, int from, int to, double wRe, double wIm) {
      for (int i = from; i < to; i++) {
        splitOne(x, i, x, i + 2 * SHORT_ROW, wRe, wIm);
      }
    }

    @Override
    void join(double[] x, int from, int to, double wRe, double wIm) {
      for (int i = from; i < to; i++) {
        joinOne(x, i, x, i + 2 * SHORT_ROW, wRe, wIm);
      }
    }
  },
  ONE_SHORT_ROW {
    @Override
    void split(double[] x, int from, int to, double wRe, double wIm) {
      for (int i = from; i < to; i++) {
        splitOne(x, i, x, i + SHORT_ROW, wRe, wIm);
      }
    }

    @Override
    void join(double[] x, int from, int to, double wRe, double wIm) {
      for (int i = from; i < to; i++) {
        joinOne(x, i, x, i + SHORT_ROW, wRe, wIm);
      }
    }
  };

  static final double ERROR = Block.TURN_ERROR + 1;

  /** The three layers that split eight rows of this length. */
  static Butterflies[] layers(int rowLength) {
    return rowLength == LONG_ROW
        ? new Butterflies[] {FOUR_LONG_ROWS, TWO_LONG_ROWS, ONE_LONG_ROW}
        : new Butterflies[] {FOUR_SHORT_ROWS, TWO_SHORT_ROWS, ONE_SHORT_ROW};
  }

  /** Replaces each a and b with a + w·b and a - w·b: the values of a + b·x at w and -w. */
  abstract void split(double[] x, int from, int to, double wRe, double wIm);

  /** The transpose of {@link #split}: replaces each a and b with a + b and w·(a - b). */
  abstract void join(double[] x, int from, int to, double wRe, double wIm);

  /** As {@link #split}, between two whole blocks. */
  static void splitBlocks(double[] a, double[] b, int size, double wRe, double wIm) {
    for (int i = 0; i < size; i++) {
      splitOne(a, i, b, i, wRe, wIm);
    }
  }

  static void joinBlocks(double[] a, double[] b, int size, double wRe, double wIm) {
    for (int i = 0; i < size; i++) {
      joinOne(a, i, b, i, wRe, wIm);
    }
  }

  private static void splitOne(double[] a, int i, double[] b, int j, double wRe, double wIm) {
    double minusWRe = -wRe;
    double re = a[i];
    double im = a[i + IM];
    double turnedRe = wRe * b[j] - wIm * b[j + IM];
    double turnedIm = wIm * b[j] - minusWRe * b[j + IM];
    b[j] = re - turnedRe;
    b[j + IM] = im - turnedIm;
    a[i] = re + turnedRe;
    a[i + IM] = im + turnedIm;
  }

  private static void joinOne(double[] a, int i, double[] b, int j, double wRe, double wIm) {
    double minusWRe = -wRe;
    double aRe = a[i];
    double aIm = a[i + IM];
    double bRe = b[j];
    double bIm = b[j + IM];
    double re = aRe - bRe;
    double im = aIm - bIm;
    a[i] = aRe + bRe;
    a[i + IM] = aIm + bIm;
    b[j] = wRe * re - wIm * im;
    b[j + IM] = wIm * re - minusWRe * im;
  }
}
