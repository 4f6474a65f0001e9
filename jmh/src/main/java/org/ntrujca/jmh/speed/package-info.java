/** The commands that write the tables and charts of {@code docs/performance.md}. */
@NullMarked
package org.ntrujca.jmh.speed;

import org.jspecify.annotations.NullMarked;
