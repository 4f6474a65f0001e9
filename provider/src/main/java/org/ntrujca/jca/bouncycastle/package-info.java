/**
 * Stands in for Bouncy Castle's three NTRU KEMs: their names, parameter specs, defaults and key
 * classes, on our schemes. Start at {@code BouncyCastleService}.
 *
 * <p>No other package needs this one. Only {@code Kdf} names classes that an old bcprov lacks.
 */
@NullMarked
package org.ntrujca.jca.bouncycastle;

import org.jspecify.annotations.NullMarked;
