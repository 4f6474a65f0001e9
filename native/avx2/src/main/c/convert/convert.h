/*
 * Between bytes and polynomials, as org.ntrujca.kernel.Conversions defines it. Arrays need no
 * alignment and no padding; their contents are secret, and all other arguments are public. A result
 * that is a truth value is -1 or 0. The caller wipes the stack.
 */
#ifndef NTRU_CONVERT_CONVERT_H
#define NTRU_CONVERT_CONVERT_H

#include <stdint.h>

/* The most values, trits, terms, candidates or stream bytes that one call takes. */
#define CONVERT_MAX_COUNT 4096

/* The largest ring that positions are drawn for: a bitmap of six vectors. */
#define CONVERT_MAX_N 1536

#define CONVERT_PARTS 3

static inline int packed_size(int count, int width) { return (count * width + 7) >> 3; }

/* The stack that the two functions which read a stream use, for so many candidates or bytes. */
static inline int convert_stack_size(int count) { return 3 * (int)sizeof(int16_t) * count + 2048; }

/* 1 <= width <= 15. */
void convert_pack(uint8_t *packed, const int16_t *values, int count, int width);

typedef enum { HIGH_FIRST, LOW_FIRST } bit_order;

void convert_pack_two_bits(uint8_t *packed, const int16_t *values, int count, bit_order order);

/* 1 <= width <= 16. */
void convert_unpack(int16_t *values, const uint8_t *packed, int count, int width);

/* As org.ntrujca.kernel.portable.codec.LowFirst does these three. 1 <= width <= 14. */
void convert_pack_low_first(uint8_t *packed, const int16_t *values, int count, int width);
void convert_unpack_low_first(int16_t *values, const uint8_t *packed, int count, int width);
void convert_pack_trits(uint8_t *packed, const int16_t *trits, int count);

static inline int packed_trits_size(int count) { return (count + 4) / 5; }

/* 1 <= n < 2^width <= 2^16. A flat polynomial has weight 0 in its first two parts. */
int convert_draw_positions(int16_t *terms, const int weights[CONVERT_PARTS], int n,
                           const uint8_t *stream, int candidates, int width);

/* The sign is 1 or -1. */
int convert_add_mask(int16_t *trits, int n, int sign, const uint8_t *stream, int count);

/* n >= 1, and the block has packed_size((n - 1) / 2, 3) bytes. */
void convert_bits_to_trits(int16_t *trits, int n, const uint8_t *block);
int convert_trits_to_bits(uint8_t *block, const int16_t *trits, int n);

/* q <= 2^14. The trits may replace the element. */
void convert_centre_modulo_3(int16_t *trits, const int16_t *element, int n, int q);

int convert_count_rarest(const int16_t *trits, int n);

int convert_equal(const int16_t *a, const int16_t *b, int n);

#endif
