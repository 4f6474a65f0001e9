/** Inverses by division steps modulo a prime, and by lifting modulo a power of two. */
@NullMarked
package org.ntrujca.kernel.portable.inverse;

import org.jspecify.annotations.NullMarked;
