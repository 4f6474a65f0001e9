#ifndef NTRU_WIPE_H
#define NTRU_WIPE_H

#include <immintrin.h>
#include <stddef.h>

/* Zeroes memory that held a secret. The barriers keep the compiler from dropping the stores. */
static inline void wipe(void *secret, size_t size) {
  char *bytes = secret;
  size_t whole = size - size % sizeof(__m256i);
#pragma GCC unroll 4
  for (size_t i = 0; i < whole; i += sizeof(__m256i)) {
    _mm256_storeu_si256((__m256i *)(bytes + i), _mm256_setzero_si256());
    __asm__ volatile("" : : "r"(bytes) : "memory");
  }
  for (size_t i = whole; i < size; i++) {
    bytes[i] = 0;
    __asm__ volatile("" : : "r"(bytes) : "memory");
  }
}

#endif
