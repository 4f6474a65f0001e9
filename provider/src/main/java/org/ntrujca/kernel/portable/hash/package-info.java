/** Streams from a hash or from a key, and a hash that hides its input's length. */
@NullMarked
package org.ntrujca.kernel.portable.hash;

import org.jspecify.annotations.NullMarked;
