/*
 * Polynomials modulo x^N - 1 and q. Each variant lays them out in its own way, in layout.h.
 *
 * "Packed" is the standard's form: 11 bits a coefficient, NTRU_CIPHERTEXT_BYTES in all.
 */
#ifndef NTRU_RING_H
#define NTRU_RING_H

#include "layout.h"
#include "secret.h"

/* P1 * P2 + P3, as positions below N: those of +1 in P1, of -1 in P1, then likewise P2 and P3. */
typedef struct {
  uint16_t index[INDICES + 1]; /* The last takes the candidates that sampling does not need. */
} product_form;

#define P1(p) ((p)->index)
#define P2(p) ((p)->index + 2 * D1)
#define P3(p) ((p)->index + 2 * (D1 + D2))

void ntru_ring_unpack(ring *a, const uint8_t *packed);

void ntru_ring_pack(uint8_t *packed, const ring *a);

/* Packs a mod 4, two bits a coefficient, into MOD4_BYTES bytes. */
#define MOD4_BYTES CEIL_DIV(N, 4)
void ntru_ring_pack_mod4(uint8_t *bytes, const ring *a);

typedef enum { OVERWRITE, ACCUMULATE } multiply_mode;

/*
 * Sets `result` to packed * p, or adds that to it. Destroys p.
 *
 * `packed` may lie in the scratch, after the first UNPACKING_BYTES.
 */
void ntru_ring_multiply(ring *result, multiply_mode mode, const uint8_t *packed, product_form *p,
                        multiply_scratch *scratch);

/* a += lift(trits), where trit 2 stands for -1. Reads N + 1 trits. */
void ntru_ring_add_trits(ring *a, const uint8_t *trits);

/*
 * Splits e into R + lift(trits), where trits = centre(e + 3 * F * e) mod 3. On entry R holds F * e.
 * Writes up to N + 1 trits.
 */
void ntru_ring_split(ring *R, uint8_t *trits, const ring *e);

flag ntru_ring_is_zero(const ring *a);

#endif
