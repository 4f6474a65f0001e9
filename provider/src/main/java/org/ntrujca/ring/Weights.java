package org.ntrujca.ring;

/**
 * How many non-zero terms each part of a sparse polynomial has. The polynomial is P1·P2 + P3; a
 * <i>flat</i> one is P3 alone. Weights are public.
 */
public record Weights(int first, int second, int third) {
  public static Weights flat(int weight) {
    return new Weights(0, 0, weight);
  }

  /** How many trits are not zero, in constant time. */
  public static int count(short[] trits) {
    int weight = 0;
    for (short trit : trits) {
      weight += trit & 1;
    }
    return weight;
  }

  public boolean isProductForm() {
    return first > 0;
  }

  public int total() {
    return first + second + third;
  }

  /** The weights of the parts that exist: one if flat, else three. */
  public int[] parts() {
    return isProductForm() ? new int[] {first, second, third} : new int[] {third};
  }
}
