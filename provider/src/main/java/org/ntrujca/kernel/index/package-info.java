/**
 * The index multipliers of Buchmann, Döring and Lindner, "Efficiency Improvement for NTRU" (the
 * paper), extended to ternary and product-form operands and to the ring of NTRU Prime.
 *
 * <p>Each computes a·b for a dense a and a sparse b as a sum of rotations. {@link
 * org.ntrujca.kernel.index.Bailey}, {@link org.ntrujca.kernel.index.Lee}, {@link
 * org.ntrujca.kernel.index.PatternMultiplication} and {@link org.ntrujca.kernel.index.Hybrid} only
 * choose what to add; the additions and reductions are the same code for all.
 *
 * <p><b>None is constant time.</b> The positions and signs of b decide addresses and branches, and
 * for all but Bailey's method the number of additions.
 */
@NullMarked
package org.ntrujca.kernel.index;

import org.jspecify.annotations.NullMarked;
