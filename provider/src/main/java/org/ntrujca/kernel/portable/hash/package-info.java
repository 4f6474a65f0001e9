/**
 * A hash that hides its input's length, and the key stream. The JDK offers neither as we need it.
 */
@NullMarked
package org.ntrujca.kernel.portable.hash;

import org.jspecify.annotations.NullMarked;
