/*
 * The stream H(Z || 0), H(Z || 1), ... of EESS #1, and the hash that gives Z. Sizes are public. The
 * caller follows these functions with wipe_spills.
 */
#ifndef NTRU_HASH_HASH_STREAM_H
#define NTRU_HASH_HASH_STREAM_H

#include "hash/compression.h"

/* Under 256 digests, so only the last byte of the counter changes. */
#define HASH_STREAM_MAX_LENGTH 4096
#define HASH_STREAM_MAX_COUNTER_BYTES 4

/* The size is under 2^15. */
void hash_message(uint8_t *digest, const hash_function *hash, const uint8_t *message, int size);

/* Writes `length` bytes, and up to two digests more. The counter is big-endian. */
void hash_stream(uint8_t *stream, int length, const hash_function *hash, const uint8_t *z,
                 int counter_bytes);

#endif
