/** The parameter sets: a record type for each family, and a table row for each set. */
@NullMarked
package org.ntrujca.params;

import org.jspecify.annotations.NullMarked;
