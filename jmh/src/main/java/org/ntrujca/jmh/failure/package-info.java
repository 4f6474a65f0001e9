/** How often an honest ciphertext of an EESS #1 set fails to decrypt. */
@NullMarked
package org.ntrujca.jmh.failure;

import org.jspecify.annotations.NullMarked;
