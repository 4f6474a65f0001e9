/** What report commands share: running JMH, and turning its results into tables and charts. */
@NullMarked
package org.ntrujca.jmh.report;

import org.jspecify.annotations.NullMarked;
