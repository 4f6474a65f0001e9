/** The benchmarks of NTRU Prime, KEM and cipher, and their report. */
@NullMarked
package org.ntrujca.jmh.prime;

import org.jspecify.annotations.NullMarked;
