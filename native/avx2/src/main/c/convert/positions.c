/*
 * IGF-2: distinct positions by rejection, without showing which candidates were dropped. Every
 * candidate is reduced and given its lag; each part then takes its share; the gaps are closed last.
 */
#include "convert/bit_fields.h"
#include "convert/compaction.h"
#include "convert/convert.h"
#include "convert/repeats.h"
#include "masks.h"

/* Comparing costs count / 40 cycles for each candidate, and the bitmap 5 to 11. */
#define MOST_TO_COMPARE 300

/* Three lists with a word for each candidate, and a vector to spare between them. */
typedef struct {
  int vectors;
  int spare; /* how many candidates may be dropped */
  words *positions, *lags, *gaps;
} draw;

/* Long division. A subtraction that would go below zero wraps, and so loses the comparison. */
static inline words remainders(words v, int width, int n) {
  for (int multiple = n << (width - bit_length(n)); multiple >= n; multiple >>= 1) {
    v = _mm256_min_epu16(v, _mm256_sub_epi16(v, splat(multiple)));
  }
  return v;
}

/* Fills `positions`, and `lags` with a copy that has NO_POSITION for candidates out of range. */
static void reduce(const draw *d, const uint8_t *stream, int candidates, int width, int n) {
  field_reader reader = field_reader_for(width);
  int size = packed_size(candidates, width);
  words index = counting_from(0);
  for (int i = 0; i < d->vectors; i++, index = _mm256_add_epi16(index, splat(LANES))) {
    words v = read_fields(&reader, stream, 2 * width * i, size);
    words position = remainders(v, width, n);
    /* v is below the limit if all n numbers of its quotient are below 2^width. */
    words unbiased = at_most(_mm256_sub_epi16(v, position), splat((1 << width) - n));
    words usable = _mm256_and_si256(unbiased, less(index, splat(candidates)));
    d->positions[i] = position;
    d->lags[i] = _mm256_blendv_epi8(splat(NO_POSITION), position, usable);
    d->gaps[i] = splat(0);
  }
  d->lags[d->vectors] = splat(0);
}

static void find_lags(const draw *d, const int weights[CONVERT_PARTS], int n) {
  int heaviest = 0;
  for (int part = 0; part < CONVERT_PARTS; part++) {
    if (weights[part] > heaviest) heaviest = weights[part];
  }
  if (weights[0] + weights[1] == 0 && d->vectors * LANES > MOST_TO_COMPARE) {
    lags_by_bitmap(d->lags, d->vectors, n);
  } else {
    lags_by_comparing(d->lags, d->vectors, heaviest + d->spare);
  }
}

/*
 * Gives terms `from` to `to` - 1 the first candidates that are new since the secret index `start`,
 * by writing their gaps, and returns the index after the last of them. If the candidates run out,
 * that is over to + spare, and so is the result for every later part.
 */
static int take_part(const draw *d, int from, int to, int start) {
  int first = from >> 4, end = vectors_for(to + d->spare);
  words minus_taken = splat(-from), minus_unfinished = splat(0);
  words index = counting_from(first * LANES);
  for (int i = first; i < end; i++, index = _mm256_add_epi16(index, splat(LANES))) {
    words age = _mm256_sub_epi16(index, splat(start));
    words stale = _mm256_or_si256(at_most(d->lags[i], age), less(age, splat(0)));
    words fresh = _mm256_cmpeq_epi16(stale, splat(0));
    words minus_rank = running_sums(fresh, &minus_taken); /* -1 - the term that it would be */
    words kept = _mm256_and_si256(fresh, less(splat(-1 - to), minus_rank));
    words gaps = _mm256_add_epi16(_mm256_add_epi16(index, minus_rank), splat(1));
    d->gaps[i] = _mm256_or_si256(d->gaps[i], _mm256_and_si256(kept, gaps));
    minus_unfinished = _mm256_add_epi16(minus_unfinished, less(splat(-to), minus_rank));
  }
  return first * LANES - sum_of(minus_unfinished) + 1;
}

int convert_draw_positions(int16_t *terms, const int weights[CONVERT_PARTS], int n,
                           const uint8_t *stream, int candidates, int width) {
  int total = weights[0] + weights[1] + weights[2];
  int spare = candidates > total ? candidates - total : 0;
  int vectors = vectors_for(total + spare), stride = vectors + 1;
  words lists[3 * stride];
  const draw d = {vectors, spare, lists, lists + stride, lists + 2 * stride};

  reduce(&d, stream, candidates, width, n);
  find_lags(&d, weights, n);
  int used = 0;
  for (int part = 0, from = 0; part < CONVERT_PARTS; from += weights[part++]) {
    if (weights[part] > 0) used = take_part(&d, from, from + weights[part], used);
  }
  compact(d.positions, bit_length(n), d.gaps, vectors, spare);
  for (int i = 0; i * LANES < total; i++) store_words(terms, i * LANES, total, d.positions[i]);
  return at_least_mask(candidates, used);
}
