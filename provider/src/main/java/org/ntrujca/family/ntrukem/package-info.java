/**
 * The NTRU KEM of the third round of NIST's process, in constant time.
 *
 * <p>Products are modulo x^n - 1, which is (x - 1)·Φ for Φ = 1 + x + ... + x^(n-1). A
 * <i>ternary</i> polynomial is one of trits whose last coefficient is 0.
 *
 * <p>{@code NtruKemPublicKey} encapsulates and {@code NtruKemPrivateKey} decapsulates. {@code
 * NtruKemScheme} makes and checks keys. All that tells {@code Hps} from {@code Hrss} is in those
 * two classes.
 */
@NullMarked
package org.ntrujca.family.ntrukem;

import org.jspecify.annotations.NullMarked;
