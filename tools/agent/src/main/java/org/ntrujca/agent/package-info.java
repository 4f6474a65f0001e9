/**
 * An opt-in Java agent with one effect: the JDK reads {@code NTRU/<set>} as {@code
 * NTRU/<set>/SVES}. No provider can do that, because {@code Cipher.getInstance} refuses a two-part
 * transformation before it asks any.
 */
@NullMarked
package org.ntrujca.agent;

import org.jspecify.annotations.NullMarked;
