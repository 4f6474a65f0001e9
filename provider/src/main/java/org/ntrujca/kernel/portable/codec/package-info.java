/** Between the forms of a polynomial: bits, trits, terms and coefficients. */
@NullMarked
package org.ntrujca.kernel.portable.codec;

import org.jspecify.annotations.NullMarked;
