#ifndef NTRU_HASH_SHA3_H
#define NTRU_HASH_SHA3_H

#include <stdint.h>

#define SHA3_DIGEST_SIZE 32

/* SHA3-256. The caller wipes the stack. */
void sha3_256(uint8_t digest[SHA3_DIGEST_SIZE], const uint8_t *message, int size);

#endif
