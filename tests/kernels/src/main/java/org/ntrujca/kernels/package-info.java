/** The provider on a multiplier of the test's choice, for this module and for {@code kat}. */
@NullMarked
package org.ntrujca.kernels;

import org.jspecify.annotations.NullMarked;
