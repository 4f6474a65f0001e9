/**
 * What the schemes have in common: validated keys, the operations on them, and the choice of the
 * code that multiplies. Each scheme is a subpackage.
 */
@NullMarked
package org.ntrujca.scheme;

import org.jspecify.annotations.NullMarked;
