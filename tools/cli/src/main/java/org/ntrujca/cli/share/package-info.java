/** Writes the manual page and the shells' completions from the options, during the build. */
@NullMarked
package org.ntrujca.cli.share;

import org.jspecify.annotations.NullMarked;
