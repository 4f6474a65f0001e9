/**
 * The Java side of the native kernel. Each class with native methods has one file in {@code
 * src/main/c/jni}, which checks the arguments and hands them to plain C.
 */
@NullMarked
package org.ntrujca.avx2;

import org.jspecify.annotations.NullMarked;
