/** Parameter sets, and keys in the formats of other NTRU software. */
@NullMarked
package org.ntrujca.spec;

import org.jspecify.annotations.NullMarked;
