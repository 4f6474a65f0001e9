/*
 * The two things that SVES draws from a hash stream: the blinding polynomial and the mask.
 *
 * Each reads a fixed amount, whatever it drops, and is false if that was too little (see params.h).
 */
#ifndef NTRU_GENERATE_H
#define NTRU_GENERATE_H

#include "stream.h"

/* What the trits encode. The message is followed by zeros to the end of the block. */
typedef union {
  struct {
    uint8_t salt[NTRU_SALT_BYTES];
    uint8_t length;
    uint8_t message[BLOCK_BYTES - NTRU_SALT_BYTES - 1];
  };
  uint8_t bytes[BLOCK_BYTES];
} message_block;

#define BPGM_BITS (CANDIDATES * CANDIDATE_BITS)
#define BPGM_CALLS CEIL_DIV(BPGM_BITS, 8 * SHA256_BYTES)
#define MGF_CALLS CEIL_DIV(MASK_BYTES, SHA256_BYTES)

typedef struct {
  uint8_t stream[BPGM_CALLS * SHA256_BYTES];
  union {
    stream_scratch hashing;
    struct {
      uint16_t candidates[CANDIDATES];
      uint8_t drawn_for[CEIL_DIV(N, 8) * 8]; /* The last part, 1 to 3, to draw an index; or 0. */
    };
  };
} bpgm_scratch;

typedef struct {
  uint8_t stream[MGF_CALLS * SHA256_BYTES];
  union {
    stream_scratch hashing;
    uint8_t mask[MAX(5 * MASK_BYTES, TRITS)];
  };
} mgf_scratch;

/*
 * The blinding polynomial generation method, with IGF-2. h is packed, and block->length is at most
 * NTRU_MAX_MESSAGE_BYTES. Even on failure, every index of r is below N.
 */
flag ntru_bpgm(product_form *r, const message_block *block, const uint8_t *h,
               bpgm_scratch *scratch);

/* The mask generation function MGF-TP-1. Leaves N trits in scratch->mask, then zeros to TRITS. */
flag ntru_mgf(mgf_scratch *scratch, const ring *R);

#endif
