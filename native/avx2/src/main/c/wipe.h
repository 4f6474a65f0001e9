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
 * Zeroes the vector registers, and the stack just below the caller. Called straight after a
 * NOINLINE function, it erases what the compiler spilled there, which no variable names.
 */
static NOINLINE __attribute__((unused)) void wipe_spills(void) {
  char frames[SPILL_BYTES];
  wipe(frames, sizeof frames);
  _mm256_zeroall();
}

/* The same, for less, after a function that has no buffer and calls no other. */
static NOINLINE __attribute__((unused)) void wipe_leaf_spills(void) {
  char frame[SPILL_BYTES / 4];
  wipe(frame, sizeof frame);
  _mm256_zeroall();
}

#endif
