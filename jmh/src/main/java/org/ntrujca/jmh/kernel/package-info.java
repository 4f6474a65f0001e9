/** The benchmarks that reach below the public API, and their operands. */
@NullMarked
package org.ntrujca.jmh.kernel;

import org.jspecify.annotations.NullMarked;
