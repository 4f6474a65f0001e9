/** The list of families, and their sets by name. Each family is a package below this one. */
@NullMarked
package org.ntrujca.family;

import org.jspecify.annotations.NullMarked;
