/** The soak test: many threads, shared keys, and an eye on memory. */
@NullMarked
package org.ntrujca.jmh.soak;

import org.jspecify.annotations.NullMarked;
