/**
 * NTRUEncrypt with the padding SVES. Start at {@code Sves}, which is the one encryption and the one
 * decryption of every variant. A variant is a {@code Profile} of small parts; the parts here are
 * the standard's, and each package below this one adds its own, with its sets and key formats.
 */
@NullMarked
package org.ntrujca.family.sves;

import org.jspecify.annotations.NullMarked;
