/**
 * Key files, as people save and paste them. Nothing in a file is trusted, its size and its costs
 * included.
 */
@NullMarked
package org.ntrujca.cli.keyfile;

import org.jspecify.annotations.NullMarked;
