/** The DER that keys are made of, through Bouncy Castle's ASN.1 classes. It knows no family. */
@NullMarked
package org.ntrujca.encoding;

import org.jspecify.annotations.NullMarked;
