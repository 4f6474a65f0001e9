/**
 * NTRUEncrypt and NTRU Prime. Install {@link org.ntrujca.NtruProvider} and use the JCA's classes,
 * or call {@link org.ntrujca.Ntru} with nothing installed.
 */
@NullMarked
package org.ntrujca;

import org.jspecify.annotations.NullMarked;
