/*
 * Computing with secrets.
 *
 * No secret reaches a branch, a skip or a loop bound. Secrets do reach addresses: the ATmega has no
 * cache, so every access to internal SRAM takes the same time. C cannot promise the absence of
 * branches, so the tests compare the path of the compiled program from run to run.
 */
#ifndef NTRU_SECRET_H
#define NTRU_SECRET_H

#include <stddef.h>
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))
#define NOINLINE __attribute__((noinline))

/* 0xff for true, 0 for false. */
typedef uint8_t flag;

INLINE flag is_less(uint8_t a, uint8_t b) { return (uint16_t)(a - b) >> 8; }

INLINE flag is_zero(uint8_t a) { return is_less(a, 1); }

/* 0xffff if a < b, else 0. Both are below 2^15. */
INLINE uint16_t is_less16(uint16_t a, uint16_t b) { return (int16_t)(a - b) >> 15; }

/* a mod m, for a < 2m < 2^15. */
INLINE uint16_t reduce_once(uint16_t a, uint16_t m) { return a - m + (is_less16(a, m) & m); }

/* Zeroes 8 * octets bytes, octets > 0. The compiler cannot drop the stores. */
void ntru_wipe(void *memory, size_t octets);

#endif
