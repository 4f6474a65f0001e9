/**
 * NTRU Prime IIT Ukraine: SVES in the ring Z_q[x]/(x^n - x - 1).
 *
 * <p>The algorithm is that of {@link org.ntrujca.scheme.sves}. Here are only the parts that differ:
 * keys, packings, the sampler of r with its three index streams, and the seed of the mask.
 */
@NullMarked
package org.ntrujca.family.sves.iit;

import org.jspecify.annotations.NullMarked;
