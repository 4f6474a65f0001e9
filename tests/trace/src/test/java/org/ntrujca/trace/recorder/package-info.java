/**
 * Records what a piece of Java shows to an observer of its timing: its branches, addresses and
 * divisions, and what it hands to the JDK. A test that extends itself with {@link Traced} can make
 * a {@link Trace} of any call.
 */
package org.ntrujca.trace.recorder;
