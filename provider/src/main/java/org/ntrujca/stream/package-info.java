/**
 * {@code NTRUStream}: a fresh secret under an NTRU key, then the message in authenticated chunks.
 *
 * <p>This is the STREAM construction of Hoang, Reyhanitabar, Rogaway and Vizár, which age and Tink
 * also use. {@code docs/formats.md} gives every byte.
 */
@NullMarked
package org.ntrujca.stream;

import org.jspecify.annotations.NullMarked;
