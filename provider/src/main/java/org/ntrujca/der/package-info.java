/** Keys as SubjectPublicKeyInfo and PKCS #8, through Bouncy Castle's ASN.1 classes. */
@NullMarked
package org.ntrujca.der;

import org.jspecify.annotations.NullMarked;
