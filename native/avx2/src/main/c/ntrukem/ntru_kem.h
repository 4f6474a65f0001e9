/*
 * The NTRU KEM of round 3, as org.ntrujca.kernel.FusedNtruKem defines it. A set is public, and all
 * else is secret. The factor v is from prime_prepare, and the others are from cyclic_prepare. The
 * caller wipes ntru_kem_stack_size bytes of the stack.
 */
#ifndef NTRU_NTRU_KEM_H
#define NTRU_NTRU_KEM_H

#include <stdbool.h>
#include <stdint.h>

#include "convert/convert.h"
#include "prime/prime_ring.h"

#define NTRU_KEM_SECRET_SIZE 32 /* that of the key's string s too */
#define NTRU_KEM_SORTING_BITS 30
#define NTRU_KEM_MAX_N 1373

typedef struct {
  int n, q;
  int w; /* the weight of m in HPS; 0 in HRSS */
} ntru_kem_set;

bool ntru_kem_is_supported(ntru_kem_set set);

int ntru_kem_stack_size(ntru_kem_set set);

static inline prime_ring ntru_kem_ring_modulo_3(ntru_kem_set set) {
  return (prime_ring){set.n, 3, false};
}

static inline int ntru_kem_width(ntru_kem_set set) { return __builtin_ctz((unsigned)set.q); }

static inline int ntru_kem_ciphertext_size(ntru_kem_set set) {
  return packed_size(set.n - 1, ntru_kem_width(set));
}

static inline int ntru_kem_random_size(ntru_kem_set set) {
  return packed_size(set.n - 1, 8 + (set.w ? NTRU_KEM_SORTING_BITS : 8));
}

void ntru_kem_encapsulate(uint8_t *ciphertext, uint8_t *secret, const uint8_t *random,
                          const uint16_t *h, ntru_kem_set set);

/*
 * Decapsulation has three steps, so that only one factor need be on the stack at a time. The first
 * reads c and finds m·f modulo 3, and the second turns that into m. The third turns c into r, and
 * gives the secret of r and m if a sender could have drawn them, and otherwise that of s.
 */
void ntru_kem_strip_blinding(int16_t *m, int16_t *c, const uint8_t *ciphertext, const uint16_t *f,
                             ntru_kem_set set);
void ntru_kem_divide_by_f(int16_t *m, const int16_t *v, ntru_kem_set set);
void ntru_kem_confirm(uint8_t *secret, int16_t *c, const int16_t *m, const uint8_t *ciphertext,
                      const uint16_t *e, const uint8_t *s, ntru_kem_set set);

#endif
