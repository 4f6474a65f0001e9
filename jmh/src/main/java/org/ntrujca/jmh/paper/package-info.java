/** The comparison of multipliers in Buchmann, Döring and Lindner, run again. */
@NullMarked
package org.ntrujca.jmh.paper;

import org.jspecify.annotations.NullMarked;
