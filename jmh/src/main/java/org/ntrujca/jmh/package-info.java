/** The benchmarks of the public API, and the command that makes tables of them. */
@NullMarked
package org.ntrujca.jmh;

import org.jspecify.annotations.NullMarked;
