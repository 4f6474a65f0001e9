/** What the tests of all modules share: vectors, randomness, prerequisites and child processes. */
@NullMarked
package org.ntrujca.support;

import org.jspecify.annotations.NullMarked;
