/*
 * Round 3's encoding of digits that share a radix, in constant time. The class MixedRadixCodec
 * explains it. Radices are from 2 to 2^14 - 1. The caller wipes the stack.
 */
#ifndef NTRU_PRIME_MIXED_RADIX_H
#define NTRU_PRIME_MIXED_RADIX_H

#include <stdint.h>

/* An array of digits needs room for so many more, whose values do not matter. */
#define MIXED_RADIX_SLACK 16

#define MIXED_RADIX_MAX_COUNT 2048
#define MIXED_RADIX_MAX_PASSES 11

/*
 * One halving of a list. Its body is pairs of like digits, each of which emits `width` bytes. Its
 * tail is the last digit, which may have another radix, with its partner if it has one.
 */
typedef struct {
  int radix, pairs, width, start;
  int last_radix, has_partner, tail_width, tail_start;
} mixed_radix_pass;

typedef struct {
  int size; /* in bytes */
  int passes;
  mixed_radix_pass pass[MIXED_RADIX_MAX_PASSES];
  int top_radix, top_start; /* of the one digit that is left, and is emitted whole */
} mixed_radix;

/* Takes bytes off a number of that radix until it is a digit again, and counts them. */
static inline int shrink_radix(int *radix) {
  int width = 0;
  for (; *radix >= 1 << 14; width++) *radix = (*radix + 255) >> 8;
  return width;
}

static inline void mixed_radix_plan(mixed_radix *plan, int count, int radix) {
  int last_radix = radix, size = 0;
  for (plan->passes = 0; count > 1; count = (count + 1) / 2) {
    mixed_radix_pass *pass = &plan->pass[plan->passes++];
    pass->radix = radix, pass->last_radix = last_radix;
    pass->pairs = (count - 1) / 2, pass->has_partner = count % 2 == 0;
    last_radix *= pass->has_partner ? radix : 1;
    radix *= radix;
    pass->width = shrink_radix(&radix), pass->tail_width = shrink_radix(&last_radix);
    pass->start = size, pass->tail_start = size + pass->pairs * pass->width;
    size = pass->tail_start + pass->tail_width;
  }
  plan->top_radix = last_radix, plan->top_start = size;
  plan->size = size + (last_radix > 256 ? 2 : 1);
}

/* Overwrites the digits. */
void mixed_radix_encode(uint8_t *bytes, int16_t *digits, const mixed_radix *plan);

/* The digits are below the radix whatever the bytes. */
void mixed_radix_decode(int16_t *digits, const uint8_t *bytes, const mixed_radix *plan);

#endif
