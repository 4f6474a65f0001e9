/** Mutation testing of the code that decides what is accepted. */
@NullMarked
package org.ntrujca.mutation;

import org.jspecify.annotations.NullMarked;
