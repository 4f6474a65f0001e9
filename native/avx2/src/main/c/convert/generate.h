/*
 * The conversions that read a hash stream, with their hashing, as org.ntrujca.kernel.Generator
 * defines them. The stream has at most HASH_STREAM_MAX_LENGTH bytes; other limits are in convert.h.
 */
#ifndef NTRU_CONVERT_GENERATE_H
#define NTRU_CONVERT_GENERATE_H

#include "convert/convert.h"
#include "hash/hash_stream.h"

typedef struct {
  const hash_function *hash;
  int counter_bytes;
} generator;

int generate_positions(int16_t *terms, const int weights[CONVERT_PARTS], int n, generator g,
                       const uint8_t *z, int candidates, int width);

int generate_mask(int16_t *trits, int n, int sign, generator g, const uint8_t *seed, int seed_size,
                  int count);

#endif
