/**
 * SVES, the padded NTRUEncrypt of IEEE 1363.1 and EESS #1.
 *
 * <p>{@code SvesEngine} is the algorithm. A {@code Profile} hands it the parts in which
 * implementations differ, and reads and writes their keys.
 */
@NullMarked
package org.ntrujca.scheme.sves;

import org.jspecify.annotations.NullMarked;
