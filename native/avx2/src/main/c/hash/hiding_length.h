#ifndef NTRU_HASH_HIDING_LENGTH_H
#define NTRU_HASH_HIDING_LENGTH_H

#include "hash/compression.h"

/* The most that head_size + tail_size may be. */
#define HASH_MAX_INPUT 1000

/*
 * Hashes the first `head_length` bytes of the head, then the tail. That length is secret, so it is
 * not checked: outside [0, head_size] it gives a meaningless digest, and no other harm.
 */
void hash_hiding_length(uint8_t *digest, const hash_function *hash, const uint8_t *head,
                        int head_size, unsigned head_length, const uint8_t *tail, int tail_size);

#endif
