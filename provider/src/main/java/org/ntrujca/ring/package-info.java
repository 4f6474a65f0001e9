/**
 * Polynomials, in three representations.
 *
 * <ul>
 *   <li>An <i>element</i> of a ring is a {@code short[n]} with coefficients in [0, q).
 *   <li><i>Trits</i> are a {@code short[n]} with coefficients in {-1, 0, 1}.
 *   <li>A {@link org.ntrujca.ring.SparsePolynomial} lists its non-zero terms.
 * </ul>
 *
 * <p>A secret truth value is a <i>mask</i>: an {@code int} that is -1 for true and 0 for false.
 */
@NullMarked
package org.ntrujca.ring;

import org.jspecify.annotations.NullMarked;
