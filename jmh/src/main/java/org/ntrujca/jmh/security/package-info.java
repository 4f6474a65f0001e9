/**
 * The papers' estimates of security. Costs are in bits: the base-2 logarithm of a number of steps.
 * They compare parameter sets within one model, and prove nothing.
 */
@NullMarked
package org.ntrujca.jmh.security;

import org.jspecify.annotations.NullMarked;
