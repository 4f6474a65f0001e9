#ifndef NTRU_HASH_SHA512_H
#define NTRU_HASH_SHA512_H

#include <stdint.h>

#define SHA512_HALF 32
#define SHA512_MAX_PADDING (128 + 16)

/*
 * The first half of a message's digest. The message is padded in place, and so needs that much room
 * after it. The caller wipes the stack.
 */
void sha512_half(uint8_t digest[SHA512_HALF], uint8_t *message, int size);

#endif
