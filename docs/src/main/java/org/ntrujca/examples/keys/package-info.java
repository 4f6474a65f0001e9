/** The examples about keys. The tests of {@code tests/integration} run most of them. */
@NullMarked
package org.ntrujca.examples.keys;

import org.jspecify.annotations.NullMarked;
