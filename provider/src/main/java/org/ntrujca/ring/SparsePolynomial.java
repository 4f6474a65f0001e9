package org.ntrujca.ring;

/**
 * P1·P2 + P3, or P3 alone, as the list of each part's terms ±x^position.
 *
 * <p>Positions and signs are secret. Positions are in any order and distinct within a part. This is
 * a buffer: samplers fill it, and its owner wipes it.
 */
public final class SparsePolynomial {
  /** The bit that a negative term has set; the other fifteen are its position. */
  public static final int NEGATIVE = 0x8000;

  private final Weights weights;
  private final short[] terms;

  public SparsePolynomial(Weights weights) {
    this(weights, new short[weights.total()]);
  }

  /** A view of an array that has a place for each term. */
  public SparsePolynomial(Weights weights, short[] terms) {
    this.weights = weights;
    this.terms = terms;
  }

  public SparsePolynomial copy() {
    return new SparsePolynomial(weights, terms.clone());
  }

  public Weights weights() {
    return weights;
  }

  /** The terms of P1, P2 and P3 in turn. This is the buffer itself, not a copy. */
  public short[] terms() {
    return terms;
  }

  public static int position(short term) {
    return term & (NEGATIVE - 1);
  }

  /** A mask: true for -x^position. */
  public static int isNegative(short term) {
    return term >> 15;
  }

  /** A mask: whether all positions are below n, and distinct within each part. For imports. */
  public int isWellFormed(int n) {
    int valid = Masks.TRUE;
    int start = 0;
    for (int weight : weights.parts()) {
      for (int i = start; i < start + weight; i++) {
        valid &= Masks.less(position(terms[i]), n);
        for (int j = start; j < i; j++) {
          valid &= ~Masks.equal(position(terms[i]), position(terms[j]));
        }
      }
      start += weight;
    }
    return valid;
  }

  public void wipe() {
    Wipe.all(terms);
  }
}
