/** Rejection sampling and sorting that show neither what was rejected nor the order. */
@NullMarked
package org.ntrujca.kernel.portable.sample;

import org.jspecify.annotations.NullMarked;
