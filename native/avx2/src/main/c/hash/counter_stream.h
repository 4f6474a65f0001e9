#ifndef NTRU_HASH_COUNTER_STREAM_H
#define NTRU_HASH_COUNTER_STREAM_H

#include "hash/compression.h"

#define HASH_MAX_STREAM 8192 /* bytes */

/*
 * Writes the digests of z || 0, z || 1, and so on. z is as long as a digest, and the counter is
 * big-endian in 2 or 4 bytes.
 */
void hash_counter_stream(uint8_t *stream, int digests, const hash_function *hash, const uint8_t *z,
                         int counter_size);

#endif
