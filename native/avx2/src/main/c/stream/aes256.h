#ifndef NTRU_STREAM_AES256_H
#define NTRU_STREAM_AES256_H

#include <stdint.h>

#define AES256_KEY_BYTES 32

/*
 * The encryptions of 0, 1, 2 and so on, each as a big-endian block. It needs the CPU's AES
 * instructions. The caller wipes the stack.
 */
void aes256_stream(uint8_t *stream, int length, const uint8_t key[AES256_KEY_BYTES]);

#endif
