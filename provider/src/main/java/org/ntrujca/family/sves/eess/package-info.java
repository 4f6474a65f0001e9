/** The sets and keys of EESS #1, as its reference library has them. */
@NullMarked
package org.ntrujca.family.sves.eess;

import org.jspecify.annotations.NullMarked;
