/** Public-key ciphers behind one interface, each set up as its own users would for speed. */
@NullMarked
package org.ntrujca.jmh.contender;

import org.jspecify.annotations.NullMarked;
