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
      addList(a, b, list, work);
    }
    work.c.add(a.rotations, b.loose, b.looseTerms()); // lines 10 to 12
  }

  /** Walking the list before P is built, and not among its additions, is measurably faster. */
  private static void addList(DenseOperand a, Patterns b, int list, ProductBuffers work) {
    int size = b.copyList(list, work.list); // line 6
    Rotations p = work.buildPattern(a, b.length(list), b.hasOppositeSigns(list), 0); // lines 4, 5
    work.c.add(p, work.list, size); // lines 7 to 9
  }
}
