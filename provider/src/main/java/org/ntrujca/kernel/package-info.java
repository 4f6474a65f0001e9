/**
 * The few operations that cost time, as interfaces: the schemes are written once against these.
 *
 * <p>Implementations are immutable or otherwise thread-safe. They write results to the caller's
 * arrays, which have exactly the stated length and are distinct from the operands unless a method
 * says otherwise, and they leave no secret behind in their scratch space.
 */
@NullMarked
package org.ntrujca.kernel;

import org.jspecify.annotations.NullMarked;
