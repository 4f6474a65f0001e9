/** The code that the manual shows. */
@NullMarked
package org.ntrujca.examples;

import org.jspecify.annotations.NullMarked;
