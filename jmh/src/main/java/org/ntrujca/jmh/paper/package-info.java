/**
 * The experiments of Buchmann, Döring and Lindner, "Efficiency Improvement for NTRU" (the paper),
 * run again.
 */
@NullMarked
package org.ntrujca.jmh.paper;

import org.jspecify.annotations.NullMarked;
