/** Thin adapters from the JCA's interfaces to the schemes. No mathematics happens here. */
@NullMarked
package org.ntrujca.jca;

import org.jspecify.annotations.NullMarked;
