#ifndef NTRU_WIPE_H
#define NTRU_WIPE_H

#include <immintrin.h>
#include <stddef.h>

#include "compiler.h"

/* Zeroes memory that held a secret. The barriers keep the compiler from dropping the stores. */
static inline void wipe(void *secret, size_t size) {
  char *bytes = secret;
  size_t whole = size - size % sizeof(__m256i);
#pragma GCC unroll 4
  for (size_t i = 0; i < whole; i += sizeof(__m256i)) {
    _mm256_storeu_si256((__m256i *)(bytes + i), _mm256_setzero_si256());
    __asm__ volatile("" : : "r"(bytes) : "memory");
  }
  if (0 < whole && whole < size) {
    _mm256_storeu_si256((__m256i *)(bytes + size) - 1, _mm256_setzero_si256());
  } else {
    for (size_t i = whole; i < size; i++) ((volatile char *)bytes)[i] = 0;
  }
  __asm__ volatile("" : : "r"(bytes) : "memory");
}

/* More than the frames of any chain of functions that keeps its buffers in its caller's frame. */
#define SPILL_BYTES 2048

/*
 * Zeroes so many bytes just below the stack pointer. Used straight after a call that is not
 * inlined, it erases that function's variables, and what the compiler spilled, which has no name.
 * An array in C would not do, since the compiler may leave a gap above it.
 */
INLINE void wipe_stack(size_t size) {
  char *top;
  __asm__ volatile(
      "mov %%rsp, %[top]\n\t"
      "vmovdqu %[zero], -32(%%rsp)\n\t"
      "and $-32, %%rsp\n"
      "1:\n\t"
      "sub $128, %%rsp\n\t"
      ".irp at, 96, 64, 32, 0\n\t"
      "vmovdqa %[zero], \\at(%%rsp)\n\t"
      ".endr\n\t"
      "sub $128, %[size]\n\t"
      "ja 1b\n\t"
      "mov %[top], %%rsp"
      : [top] "=&r"(top), [size] "+r"(size)
      : [zero] "x"(_mm256_setzero_si256())
      : "memory", "cc");
}

#define wipe_spills() wipe_stack(SPILL_BYTES)

#endif
