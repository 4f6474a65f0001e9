/* The standard's hash stream: with Z = H(seed), it is H(Z || 0) || H(Z || 1) || ... */
#ifndef NTRU_STREAM_H
#define NTRU_STREAM_H

#include "ring.h"
#include "sha256.h"

/* The longest seed of r. */
#define BLINDING_SEED_BYTES \
  (OID_BYTES + NTRU_MAX_MESSAGE_BYTES + NTRU_SALT_BYTES + HASHED_KEY_BYTES)

/* Padding adds a byte 0x80 and eight bytes of length. */
#define SEED_BLOCKS(length) CEIL_DIV((length) + 9, SHA256_BLOCK_BYTES)

typedef struct {
  uint8_t seed[SEED_BLOCKS(MAX(BLINDING_SEED_BYTES, MOD4_BYTES)) * SHA256_BLOCK_BYTES];
  uint8_t initial[SHA256_BYTES];
  sha256_work sha;
} stream_scratch;

/*
 * Writes `calls` digests of the stream of scratch->seed, which has `length` bytes and then zeros.
 *
 * The length may be secret. The time depends on `blocks`, a public bound with
 * SEED_BLOCKS(length) <= blocks <= calls.
 */
void ntru_stream(uint8_t *stream, uint8_t calls, stream_scratch *scratch, uint8_t length,
                 uint8_t blocks);

#endif
