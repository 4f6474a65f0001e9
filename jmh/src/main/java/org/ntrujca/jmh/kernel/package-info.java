/** The kernels' own operations, and our versions of the tables of Dai, Whyte and Zhang. */
@NullMarked
package org.ntrujca.jmh.kernel;

import org.jspecify.annotations.NullMarked;
