/** The one way to compare benchmarks: they take turns within a JVM, and make a table. */
@NullMarked
package org.ntrujca.jmh.turns;

import org.jspecify.annotations.NullMarked;
