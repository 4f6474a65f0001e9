/*
 * Round 3's Streamlined NTRU Prime, as org.ntrujca.kernel.FusedSntrup defines it. A set is public,
 * and all else is secret. Factors are those of prime_prepare. The caller wipes sntrup_stack_size
 * bytes of the stack.
 */
#ifndef NTRU_SNTRUP_H
#define NTRU_SNTRUP_H

#include <stdbool.h>
#include <stdint.h>

#include "prime/mixed_radix.h"
#include "prime/prime_ring.h"
#include "sort/sort.h"

#define SNTRUP_HASH_SIZE 32

typedef struct {
  int p, q, w;
  mixed_radix rounded; /* the encoding of a rounded polynomial */
} sntrup_set;

/* False if the kernel has no such set. */
bool sntrup_set_up(sntrup_set *set, int p, int q, int w);

int sntrup_stack_size(const sntrup_set *set);

static inline prime_ring sntrup_ring(const sntrup_set *set, int modulus) {
  return (prime_ring){set->p, modulus, true};
}

static inline int sntrup_ciphertext_size(const sntrup_set *set) {
  return set->rounded.size + SNTRUP_HASH_SIZE;
}

typedef struct {
  const int16_t *h;
  const uint8_t *hash;
} sntrup_public_key;

/* Draws r from p random words, which it sorts in place: see sort.h. */
void sntrup_encapsulate(uint8_t *ciphertext, uint8_t *secret, int32_t *words, sntrup_public_key key,
                        const sntrup_set *set);

/*
 * Decapsulation has three steps, so that only one factor need be on the stack at a time. The first
 * finds g·r in R/3, and the second turns that into a short r. The third gives the secret of r if r
 * gives this ciphertext, and otherwise that of rho.
 */
void sntrup_strip_error(int16_t *trits, const uint8_t *ciphertext, const int16_t *f,
                        const sntrup_set *set);
void sntrup_divide_by_g(int16_t *trits, const int16_t *v, const sntrup_set *set);
void sntrup_confirm(uint8_t *secret, const int16_t *r, const uint8_t *ciphertext,
                    sntrup_public_key key, const uint8_t *rho_hash, const sntrup_set *set);

#endif
