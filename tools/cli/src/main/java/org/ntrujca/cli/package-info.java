/** The {@code ntru} command: a class for each subcommand, on the public API of the provider. */
@NullMarked
package org.ntrujca.cli;

import org.jspecify.annotations.NullMarked;
