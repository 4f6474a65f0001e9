/**
 * A timing-leak test after Reparaz, Balasch and Verbauwhede's dudect, through the public API: time
 * classes of input in random order, crop the slow tail, and compare the classes by Welch's t.
 */
@NullMarked
package org.ntrujca.jmh.leak;

import org.jspecify.annotations.NullMarked;
