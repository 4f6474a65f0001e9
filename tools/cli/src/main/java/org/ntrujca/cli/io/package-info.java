/** Files, standard streams and the terminal, with errors that are fit to show. */
@NullMarked
package org.ntrujca.cli.io;

import org.jspecify.annotations.NullMarked;
