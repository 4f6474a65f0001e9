package org.ntrujca.kernel;

/**
 * One side of a product, in the form that its multiplier works on. Any number of threads may use
 * it. It keeps no reference to what it was made from.
 *
 * @param <T> the representation of the other side
 */
public interface Factor<T> {
  /** Writes this factor times the operand, as an element of the ring. */
  void times(T operand, short[] product);

  /** Erases the factor. Products that overlap or follow are wrong, but do not fail. */
  void wipe();
}
