/* The parameter set, for C and assembly alike. */
#ifndef NTRU_PARAMS_H
#define NTRU_PARAMS_H

#include <avr/io.h>

#include "ntru.h"

#if !defined __AVR_HAVE_MUL__ || defined __AVR_XMEGA__
#error "The library is for the ATmega family."
#elif RAMEND - RAMSTART < NTRU_ENCRYPT_STACK_BYTES
#error "This chip has too little SRAM for this set. make SET=443 builds the smallest alone."
#endif

/*
 * D1, D2, D3       coefficients of each sign in the parts of a product-form polynomial
 * DM0              the least number of times that each trit must occur in the masked message
 * HASHED_KEY_BYTES the prefix of the public key that goes into the seed of r
 * CANDIDATE_BITS   the width of an index candidate
 * INDEX_BITS       the width of an index in a private key
 *
 * CANDIDATES and MASK_BYTES are not in the standard, which reads on until it has enough. We always
 * read that many: the fewest that run out with probability under 2^-128.
 */
#if NTRU_SET == 443
#define D1 9
#define D2 8
#define D3 5
#define DM0 115
#define OID 0x00, 0x03, 0x11
#define HASHED_KEY_BYTES 16
#define CANDIDATE_BITS 9
#define INDEX_BITS 9
#define CANDIDATES 128
#define MASK_BYTES 150
#elif NTRU_SET == 587
#define D1 10
#define D2 10
#define D3 8
#define DM0 157
#define OID 0x00, 0x05, 0x11
#define HASHED_KEY_BYTES 24
#define CANDIDATE_BITS 11
#define INDEX_BITS 10
#define CANDIDATES 149
#define MASK_BYTES 185
#elif NTRU_SET == 743
#define D1 11
#define D2 11
#define D3 15
#define DM0 204
#define OID 0x00, 0x06, 0x10
#define HASHED_KEY_BYTES 32
#define CANDIDATE_BITS 13
#define INDEX_BITS 10
#define CANDIDATES 114
#define MASK_BYTES 222
#endif

#define N NTRU_SET
#define Q_BITS 11
#define Q (1 << Q_BITS)
#define OID_BYTES 3
#define INDICES (2 * (D1 + D2 + D3))

#define CEIL_DIV(a, b) (((a) + (b)-1) / (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* A chunk is 3 bytes of the message block, or 16 trits. Both are padded to whole chunks. */
#define CHUNKS CEIL_DIV(N, 16)
#define BLOCK_BYTES (3 * CHUNKS)
#define TRITS (16 * CHUNKS)

#if N % 4 != 3
#error "The conversions end with three coefficients of a group of four."
#endif

#endif
