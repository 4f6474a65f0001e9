/**
 * SVES as libntru 0.5, Bouncy Castle's {@code NTRUEngine} and net.sf.ntru 1.2 speak it.
 *
 * <p>Each library is a {@code Dialect}: a choice of parts for the one engine, and a key format.
 * {@code docs/formats.md} lists the differences from the standard.
 */
@NullMarked
package org.ntrujca.family.sves.dialect;

import org.jspecify.annotations.NullMarked;
