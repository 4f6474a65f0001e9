package org.ntrujca.kernel.index;

import org.ntrujca.ring.Ring;

/**
 * Algorithm 2, pattern multiplication: each pattern polynomial that occurs in b is built once, and
 * added for each pair of terms that forms it. That is ceil(d/2) additions and one for each list.
 *
 * <p>This follows the pseudocode, in which P[j] = a[j] + a[j + l] is rotated by a pair's upper
 * position. The paper's prose calls that P "a + X^l·a", but it is a + X^-l·a.
 */
public final class PatternMultiplication extends IndexMultiplier<Patterns> {
  public PatternMultiplication(Ring ring) {
    super(ring);
  }

  @Override
  Patterns newPart(int n, int weight) {
    return new Patterns(n, weight);
  }

  @Override
  void accumulate(DenseOperand a, Patterns b, ProductBuffers work) {
    for (int list = 0; list < b.lists(); list++) { // line 3
      int pair = b.firstPair(list);
      if (b.nextPair(pair) == Patterns.END) {
        // A pattern that occurs once costs two additions either way, and these two are shorter.
        work.c.add(a.rotations, b.d[pair]);
        work.c.add(a.rotations, b.d[pair + 1]);
        continue;
      }
      Rotations p = work.buildPattern(a, b.length(list), b.hasOppositeSigns(list), 0); // lines 4, 5
      do { // lines 6 to 9
        work.c.add(p, b.d[pair + 1]);
        pair = b.nextPair(pair);
      } while (pair != Patterns.END);
    }
    if (b.d.length % 2 == 1) { // lines 10 to 12
      work.c.add(a.rotations, b.d[0]);
    }
  }
}
