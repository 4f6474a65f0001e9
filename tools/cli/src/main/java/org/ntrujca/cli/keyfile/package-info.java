/**
 * What the command line adds to the provider's key files: passphrases, keystores, raw keys and C
 * arrays. Nothing in a file is trusted, its costs included.
 */
@NullMarked
package org.ntrujca.cli.keyfile;

import org.jspecify.annotations.NullMarked;
