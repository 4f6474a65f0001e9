/** The JMH benchmarks. */
@NullMarked
package org.ntrujca.jmh;

import org.jspecify.annotations.NullMarked;
