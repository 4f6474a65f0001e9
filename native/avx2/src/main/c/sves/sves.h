/*
 * The SVES of EESS #1 between a message block and its ciphertext, as org.ntrujca.kernel.FusedSves
 * defines it. A set is public; all else is secret. A result is -1 if every check has passed, and
 * otherwise 0.
 */
#ifndef NTRU_SVES_H
#define NTRU_SVES_H

#include <stdbool.h>
#include <stdint.h>

#include "convert/convert.h"
#include "hash/compression.h"

#define SVES_COEFFICIENT_BITS 11
#define SVES_Q (1 << SVES_COEFFICIENT_BITS)

/* Java passes these in this order, as an array. Sizes are in bytes. */
typedef struct {
  int n;
  int weights[CONVERT_PARTS]; /* of r */
  int dm0;
  int salt_size, prefix_size;
  int identifier;
  int candidates, candidate_bits;
  int mask_size;
  int digest_size, may_use_extensions;
} sves_set;

/* What every other function assumes. */
bool sves_is_supported(const sves_set *set);

/* How much of the stack the caller of an operation must wipe. */
int sves_stack_size(const sves_set *set);

static inline int sves_ciphertext_size(const sves_set *set) {
  return packed_size(set->n, SVES_COEFFICIENT_BITS);
}

/* A block is the salt, a byte for the length, the message and zeros. */
static inline int sves_block_size(const sves_set *set) { return packed_size(set->n >> 1, 3); }

static inline int sves_longest_message(const sves_set *set) {
  return (3 * (set->n - 1) >> 4) - set->salt_size - 1;
}

typedef struct {
  const uint16_t *h; /* prepared by cyclic_prepare */
  const uint8_t *prefix;
} sves_public_key;

/* The length of the block's message is public here, and at most sves_longest_message. */
int sves_encrypt(uint8_t *ciphertext, const uint8_t *block, int length, sves_public_key key,
                 const sves_set *set);

/*
 * Decryption has two halves, so that only one factor need be on the stack at a time. The first
 * splits e into R + m' with the prepared F, and takes the block from m'. The second checks that the
 * block gives this R.
 */
int sves_unmask(uint8_t *block, int16_t *blinding, const uint8_t *ciphertext, const uint16_t *big_f,
                const sves_set *set);
int sves_confirm(const uint8_t *block, const int16_t *blinding, sves_public_key key,
                 const sves_set *set);

#endif
