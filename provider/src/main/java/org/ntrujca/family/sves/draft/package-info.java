/**
 * The binary NTRUSVES of IEEE P1363.1 drafts 8 and 9, as Buchmann, Döring and Lindner ("the paper")
 * implemented it: p = 2, a prime q, and binary F, g, r and m.
 *
 * <p>Encryption and decryption are those of {@link org.ntrujca.scheme.sves}; this package supplies
 * the parts and the keys. Where that package speaks of trits, these parts use only 0 and 1.
 */
@NullMarked
package org.ntrujca.family.sves.draft;

import org.jspecify.annotations.NullMarked;
