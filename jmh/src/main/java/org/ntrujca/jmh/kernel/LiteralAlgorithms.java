package org.ntrujca.jmh.kernel;

import java.util.Arrays;
import java.util.OptionalInt;
import org.ntrujca.jmh.LabMultiplier;
import org.ntrujca.jmh.Refusal;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;

/**
 * Algorithms 1 and 2 as Buchmann, Döring and Lindner print them, with {@code % n} in the inner
 * loops: the baseline that shows what the tuned loop is worth. It serves one thread.
 */
final class LiteralAlgorithms implements LabMultiplier {
  private final int n;
  private final int q;
  private final short[] a;
  private final int[] c;
  private final int[] p;

  /** L_l is the first sizes[l] entries of lists[l]. */
  private final int[][] lists;

  private final int[] sizes;

  LiteralAlgorithms(Problem problem) {
    Refusal.unless(
        problem.binary() && !problem.weights().isProductForm(),
        "Algorithm 2 needs a binary set, not " + problem.name());
    int weight = problem.weights().total();
    this.n = problem.n();
    this.q = problem.q();
    this.a = new short[n];
    this.c = new int[n];
    this.p = new int[n];
    this.lists = new int[n - weight + 2][(weight + 1) / 2];
    this.sizes = new int[lists.length];
  }

  @Override
  public void load(Ring ring, short[] h) {
    System.arraycopy(h, 0, a, 0, n);
  }

  @Override
  public void multiply(SparsePolynomial b, short[] product) {
    short[] degrees = b.terms().clone();
    Arrays.sort(degrees);
    findPatterns(degrees);
    addPatterns(product);
  }

  @Override
  public OptionalInt countAdditions(SparsePolynomial b) {
    multiply(b, new short[n]);
    int patterns = (int) Arrays.stream(sizes).skip(1).filter(size -> size > 0).count();
    return OptionalInt.of(patterns + Arrays.stream(sizes).sum());
  }

  private void findPatterns(short[] degrees) {
    Arrays.fill(sizes, 0);
    int index = degrees.length - 1;
    while (index > 0) {
      int length = degrees[index] - degrees[index - 1];
      lists[length][sizes[length]++] = degrees[index];
      index -= 2;
    }
    if (index == 0) {
      lists[0][sizes[0]++] = degrees[0];
    }
  }

  private void addPatterns(short[] product) {
    Arrays.fill(c, 0);
    for (int l = 1; l < lists.length; l++) {
      if (sizes[l] == 0) {
        continue;
      }
      for (int j = 0; j < n; j++) {
        p[j] = a[j] + a[(l + j) % n];
      }
      for (int j = 0; j < sizes[l]; j++) {
        int degree = lists[l][j];
        for (int k = 0; k < n; k++) {
          c[(degree + k) % n] += p[k];
        }
      }
    }
    if (sizes[0] != 0) {
      for (int k = 0; k < n; k++) {
        c[(lists[0][0] + k) % n] += a[k];
      }
    }
    for (int i = 0; i < n; i++) {
      product[i] = (short) (c[i] % q);
    }
  }
}
