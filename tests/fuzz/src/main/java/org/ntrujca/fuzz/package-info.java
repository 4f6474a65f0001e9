/** Fuzz targets for every parser of the provider and the command line. */
@NullMarked
package org.ntrujca.fuzz;

import org.jspecify.annotations.NullMarked;
