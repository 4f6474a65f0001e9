/**
 * NTRU Prime, in constant time: Streamlined NTRU Prime, and NTRU LPRime.
 *
 * <p>R is Z[x]/(x^p - x - 1) and u is (q - 1)/2. A <i>small</i> polynomial is one of trits, and a
 * <i>short</i> one is small with exactly w coefficients that are not zero.
 *
 * <p>In the first, {@code OneWayFunction} and {@code Trapdoor} are the mathematics, and {@code
 * SntrupScheme} makes and checks keys. {@code Round3Kem} and {@code PaperKem} each add their own
 * hashes and encodings. The second starts at {@code LprimeScheme}.
 */
@NullMarked
package org.ntrujca.family.prime;

import org.jspecify.annotations.NullMarked;
