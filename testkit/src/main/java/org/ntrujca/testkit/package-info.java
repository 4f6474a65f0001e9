/** What the tests of all modules share: vectors, prerequisites and child processes. */
@NullMarked
package org.ntrujca.testkit;

import org.jspecify.annotations.NullMarked;
