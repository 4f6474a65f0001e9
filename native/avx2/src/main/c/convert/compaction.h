/*
 * Closes the gaps in a list without showing where they were.
 *
 * Each item knows how many gaps lie before it; a gap claims 0. Round k copies an item down 2^k
 * places if that count has bit k. With the low bit first the items stay in order, so no two ever
 * meet. A copy that is left behind trails its item by under 2^k places when round k starts, so
 * wherever it lands, between the item's new place and its old one, no other item is.
 */
#ifndef NTRU_CONVERT_COMPACTION_H
#define NTRU_CONVERT_COMPACTION_H

#include <stddef.h>

#include "convert/words.h"

static inline int bit_length(int x) { return x > 0 ? 32 - __builtin_clz((unsigned)x) : 0; }

/*
 * The words `step` places above vector i. A load that spanned two vectors of the last round would
 * have to wait until both had reached the cache.
 */
INLINE words above(const words *list, int i, int step) {
  if (step >= LANES) return list[i + step / LANES];
  words middle = _mm256_permute2x128_si256(list[i], list[i + 1], 0x21);
  return step == 1   ? _mm256_alignr_epi8(middle, list[i], 2)
         : step == 2 ? _mm256_alignr_epi8(middle, list[i], 4)
         : step == 4 ? _mm256_alignr_epi8(middle, list[i], 8)
                     : middle;
}

INLINE void copy_down(words *gaps, words *values, int vectors, int step) {
  words bit = splat(step);
  ROLLED for (int i = 0; i < vectors - step / LANES; i++) {
    words moves = _mm256_cmpeq_epi16(above(gaps, i, step) & bit, bit);
    gaps[i] = _mm256_blendv_epi8(gaps[i], above(gaps, i, step), moves);
    if (values) values[i] = _mm256_blendv_epi8(values[i], above(values, i, step), moves);
  }
}

/*
 * The low bit_length(max_gaps) bits of `gaps` are the counts, and its other bits travel with them.
 * So does `values`, unless it is NULL. Both lists end in one more vector, of zeros. An item that
 * has over max_gaps gaps before it may land anywhere, but no word is ever mixed with another.
 */
INLINE void close_gaps(words *gaps, words *values, int vectors, int max_gaps) {
  UNROLLED for (int step = 1; step < LANES; step *= 2) {
    if (step <= max_gaps) copy_down(gaps, values, vectors, step);
  }
  for (int step = LANES; step <= max_gaps; step *= 2) copy_down(gaps, values, vectors, step);
}

/* Gathers the kept `values`, of `value_bits` bits, at the start. Overwrites `gaps`. */
static inline void compact(words *values, int value_bits, words *gaps, int vectors, int max_gaps) {
  gaps[vectors] = values[vectors] = splat(0);
  int shift = bit_length(max_gaps);
  if (value_bits + shift > 16) {
    close_gaps(gaps, values, vectors, max_gaps);
    return;
  }
  /* Where a value and its count fit one word, there is half as much to move. */
  for (int i = 0; i < vectors; i++) {
    words count = _mm256_and_si256(gaps[i], splat((1 << shift) - 1));
    gaps[i] = _mm256_or_si256(_mm256_slli_epi16(values[i], shift), count);
  }
  close_gaps(gaps, NULL, vectors, max_gaps);
  for (int i = 0; i < vectors; i++) values[i] = _mm256_srli_epi16(gaps[i], shift);
}

#endif
