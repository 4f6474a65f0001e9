/**
 * OpenSSH's key exchange {@code sntrup761x25519-sha512}, for three SSH libraries. Each has a class
 * here, and needs neither of the others. No provider need be installed.
 */
@NullMarked
package org.ntrujca.ssh;

import org.jspecify.annotations.NullMarked;
