/**
 * Key files, as people save and paste them, for the facade and the command line. Nothing in a file
 * is trusted, its size included. A refusal's message reads on from the file's name and a colon.
 */
@NullMarked
package org.ntrujca.keyfile;

import org.jspecify.annotations.NullMarked;
