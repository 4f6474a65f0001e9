/* SHA-1 and SHA-256. Sizes are public. The caller wipes HASH_STACK_SIZE bytes of the stack. */
#ifndef NTRU_HASH_HASH_H
#define NTRU_HASH_HASH_H

#include "hash/compression.h"

#define HASH_MAX_DIGEST 32
#define HASH_MAX_INPUT 1000 /* of hash_hiding_length */
#define HASH_MAX_STREAM 8192
#define HASH_STACK_SIZE 3072

void hash_message(uint8_t *digest, const hash_function *hash, const uint8_t *message, int size);

/*
 * Hashes the first `head_length` bytes of the head, then the tail. That length is secret, so it is
 * not checked: outside [0, head_size] it gives a meaningless digest, and no other harm.
 */
void hash_hiding_length(uint8_t *digest, const hash_function *hash, const uint8_t *head,
                        int head_size, unsigned head_length, const uint8_t *tail, int tail_size);

/*
 * Writes the digests of z || 0, z || 1, and so on, until they make `size` bytes or more. z is as
 * long as a digest, and the counter is big-endian in 2 or 4 bytes.
 */
void hash_counter_stream(uint8_t *stream, int size, const hash_function *hash, const uint8_t *z,
                         int counter_size);

#endif
