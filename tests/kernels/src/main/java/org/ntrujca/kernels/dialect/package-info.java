/** The keys and ciphertexts of other libraries' dialects, for this module and for {@code kat}. */
@NullMarked
package org.ntrujca.kernels.dialect;

import org.jspecify.annotations.NullMarked;
