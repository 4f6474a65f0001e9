/**
 * What a family must supply, and the tools that families share. Nothing here knows any of them.
 *
 * <p>A {@link org.ntrujca.scheme.Family} lists its sets. Each set is a cipher or a KEM, and gives
 * the syntax of its keys and the scheme that makes them. The keys do the operations.
 */
@NullMarked
package org.ntrujca.scheme;

import org.jspecify.annotations.NullMarked;
