/* Conditions on secret numbers. A mask is -1 for true and 0 for false. */
#ifndef NTRU_MASKS_H
#define NTRU_MASKS_H

#include <stdint.h>

/* The compiler must not see a truth value, or it may branch on it. */
static inline int32_t sign_mask(int32_t x) {
  x >>= 31;
  __asm__("" : "+r"(x));
  return x;
}

static inline int32_t zero_mask(int32_t x) { return ~sign_mask(x | (int32_t)(0u - x)); }

/* These two are for numbers whose difference does not overflow. */
static inline int32_t at_least_mask(int32_t x, int32_t y) { return ~sign_mask(x - y); }
static inline int32_t smaller(int32_t x, int32_t y) { return y + ((x - y) & sign_mask(x - y)); }

#endif
