/** The constant-time kernel in pure Java. */
@NullMarked
package org.ntrujca.kernel.portable;

import org.jspecify.annotations.NullMarked;
