#ifndef NTRU_STREAM_CHACHA20_H
#define NTRU_STREAM_CHACHA20_H

#include <stddef.h>
#include <stdint.h>

#define CHACHA20_KEY_BYTES 32
#define CHACHA20_STACK_SIZE 4096 /* which the caller wipes */

/* The key stream of RFC 8439 from block 0 on. The nonce is one word and then two zero words. */
void chacha20_stream(uint8_t *stream, size_t length, const uint8_t key[CHACHA20_KEY_BYTES],
                     uint32_t nonce);

#endif
