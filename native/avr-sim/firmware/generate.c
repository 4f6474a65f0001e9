#include "generate.h"

#include <string.h>

#include "convert.h"

/* Candidates from this multiple of N on are dropped, so that all indices are equally likely. */
#define CANDIDATE_LIMIT ((1 << CANDIDATE_BITS) / N * N)

/*
 * The seed is OID || message || salt || a prefix of h. Returns its length.
 *
 * Copying a message of the greatest length, then writing over its padding, hides the true length.
 */
static uint8_t write_blinding_seed(uint8_t *seed, const message_block *block, const uint8_t *h) {
  const uint8_t oid[] = {OID};
  memcpy(seed, oid, OID_BYTES);
  memcpy(seed + OID_BYTES, block->message, NTRU_MAX_MESSAGE_BYTES);
  uint8_t *salt = seed + OID_BYTES + block->length;
  memcpy(salt, block->salt, NTRU_SALT_BYTES);
  memcpy(salt + NTRU_SALT_BYTES, h, HASHED_KEY_BYTES);
  return BLINDING_SEED_BYTES - NTRU_MAX_MESSAGE_BYTES + block->length;
}

/* candidate mod N. The quotient, estimated from the top 8 bits, is exact or one too small. */
INLINE uint16_t mod_n(uint16_t candidate) {
  if (1 << CANDIDATE_BITS > 2 * N) {
    uint8_t top = (uint16_t)(candidate << (16 - CANDIDATE_BITS)) >> 8;
    uint8_t quotient = top * ((1 << CANDIDATE_BITS) / N) >> 8;
    candidate -= quotient * N;
  }
  return reduce_once(candidate, N);
}

/* Every candidate is stored at the next free place; only a good one moves that place on. */
static NOINLINE flag draw_indices(product_form *r, const uint16_t *candidates, uint8_t *drawn_for) {
  uint8_t count = 0;
  for (uint8_t left = CANDIDATES; left; left--) {
    uint16_t candidate = *candidates++;
    uint16_t index = mod_n(candidate);
    /* A true flag is -1. */
    uint8_t part = 3 + is_less(count, 2 * D1) + is_less(count, 2 * (D1 + D2));
    flag good = is_less16(candidate, CANDIDATE_LIMIT);
    uint8_t before = drawn_for[index];
    good &= is_less(before, part) & is_less(count, INDICES);
    drawn_for[index] = before ^ ((before ^ part) & good);
    r->index[count] = index;
    count -= good;
  }
  return ~is_less(count, INDICES);
}

flag ntru_bpgm(product_form *r, const message_block *block, const uint8_t *h,
               bpgm_scratch *scratch) {
  ntru_wipe(scratch->hashing.seed, sizeof scratch->hashing.seed / 8);
  uint8_t length = write_blinding_seed(scratch->hashing.seed, block, h);
  ntru_stream(scratch->stream, BPGM_CALLS, &scratch->hashing, length,
              SEED_BLOCKS(BLINDING_SEED_BYTES));

  ntru_unpack_values(scratch->candidates, scratch->stream, CANDIDATES, CANDIDATE_BITS);
  ntru_wipe(scratch->drawn_for, sizeof scratch->drawn_for / 8);
  memset(r, 0, sizeof *r);
  return draw_indices(r, scratch->candidates, scratch->drawn_for);
}

flag ntru_mgf(mgf_scratch *scratch, const ring *R) {
  ntru_wipe(scratch->hashing.seed, sizeof scratch->hashing.seed / 8);
  ntru_ring_pack_mod4(scratch->hashing.seed, R);
  ntru_stream(scratch->stream, MGF_CALLS, &scratch->hashing, MOD4_BYTES, SEED_BLOCKS(MOD4_BYTES));

  uint16_t count = ntru_bytes_to_trits(scratch->mask, scratch->stream);
  memset(scratch->mask + N, 0, TRITS - N);
  return ~is_less16(count, N);
}
