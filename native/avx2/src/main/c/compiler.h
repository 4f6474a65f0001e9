/* What the kernel tells the compiler about inlining and unrolling. */
#ifndef NTRU_COMPILER_H
#define NTRU_COMPILER_H

/* For functions whose loops and branches are decided by constant arguments. */
#define INLINE static inline __attribute__((always_inline))

/* For functions whose spills wipe_spills must find below their caller's frame. */
#define NOINLINE __attribute__((noinline))

#define UNROLLED _Pragma("GCC unroll 16")
#define ROLLED _Pragma("GCC unroll 1") /* small enough for the cache of decoded instructions */

#endif
