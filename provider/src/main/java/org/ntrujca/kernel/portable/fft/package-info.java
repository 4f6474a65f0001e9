/**
 * Exact products of polynomials by a floating-point Fourier transform. Start at {@code
 * ProductPlan}.
 */
@NullMarked
package org.ntrujca.kernel.portable.fft;

import org.jspecify.annotations.NullMarked;
