/*
 * From a list of terms to coefficients, with no secret address.
 *
 * Each part becomes two bitmaps. P1 * P2 is then the sum of P2 rotated by each term of P1, and the
 * sum is made by bit-sliced carry-save adders, so one instruction works on 256 coefficients.
 *
 * Vectors here are words of eight 32-bit lanes. Coefficient 256k + 8j + l is bit j of lane l of
 * word k, and a row is the eight coefficients of one k and j. A rotation thus shifts each lane as a
 * long integer of its own, and then permutes the lanes. AVX2 does both in constant time, in
 * registers.
 */
#include "sparse/sparse.h"

#include "lanes.h"
#include "wipe.h"

#define MIN_WORDS 2
#define MAX_WORDS 6
#define COEFFICIENT_VECTORS (256 / LANES) /* of one word */
#define POSITION_BITS 0x7fff

/* A trit t is counted as 1 - t, which is 0, 1 or 2. Six bits hold 31: P3, and 30 rotations. */
#define PLANES 6
#define MAX_SUMMANDS 31

/* 256 trits. Where zero is set, negative means nothing. */
typedef struct {
  vec zero, negative;
} trits;

/* The last three are rows of bitmaps, of `words` words each. */
typedef struct {
  vec *coefficients;
  trits *repeated; /* two: P2 from the middle on, and again just before the middle */
  vec *planes;     /* one for each bit of the counts */
  vec *carries;    /* one for each summand */
} workspace;

/* A rotation by n - 1 moves the last lane by (n + 6) / 8 rows, fewer than the words must have. */
static int words_for(sparse_weights weights, int n) {
  int words = (n + (weights.first > 0 ? 7 : 0) + 255) / 256;
  return words < MIN_WORDS ? MIN_WORDS : words;
}

INLINE vec splat32(int value) { return _mm256_set1_epi32(value); }
INLINE vec lane_numbers32(void) { return _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7); }

/* Flips the bits of each term. A shift by 32 or more gives zero, which passes over the others. */
INLINE void mark_terms(trits *restrict part, const uint16_t *terms, int count, int words) {
  trits marked[MAX_WORDS];
  UNROLLED for (int k = 0; k < words; k++) marked[k] = (trits){splat(-1), splat(0)};
  ROLLED for (int t = 0; t < count; t++) {
    /* Each lane has the term twice. The high copy puts the row out of range in the other lanes. */
    vec twice = splat(terms[t]);
    vec tagged =
        (twice ^ _mm256_slli_epi32(lane_numbers32(), 16)) & splat32(7 << 16 | POSITION_BITS);
    vec row = _mm256_srli_epi32(tagged, 3);
    vec sign = _mm256_srli_epi32(twice, 31);
    UNROLLED for (int k = 0; k < words; k++) {
      marked[k].zero ^= _mm256_sllv_epi32(splat32(1), row);
      marked[k].negative |= _mm256_sllv_epi32(sign, row);
      row = opaque(_mm256_sub_epi32(row, splat32(32)));
    }
  }
  UNROLLED for (int k = 0; k < words; k++) part[k] = marked[k];
}

/* A secret distance, as the operands that move a bitmap up by it. */
typedef struct {
  vec at_least[MAX_WORDS]; /* masks: whether a lane moves by this many whole words */
  vec left, right;         /* the rows that it moves beyond those, and 32 less that */
  vec source_lanes;
} movement;

INLINE movement plan_movement(vec distance, int words) {
  movement plan;
  vec rows = _mm256_srli_epi32(_mm256_add_epi32(distance, lane_numbers32()), 3);
  UNROLLED for (int k = 1; k < words; k++) plan.at_least[k] =
      _mm256_cmpgt_epi32(rows, splat32(32 * k - 1));
  plan.left = rows & splat32(31);
  plan.right = _mm256_sub_epi32(splat32(32), plan.left);
  plan.source_lanes = _mm256_sub_epi32(lane_numbers32(), distance);
  return plan;
}

/* What arrives at a word once each lane has moved by its whole words. */
INLINE trits move_words(const trits *word, const movement *plan, int words) {
  trits moved = *word;
  UNROLLED for (int k = 1; k < words; k++) {
    moved.zero = _mm256_blendv_epi8(moved.zero, word[-k].zero, plan->at_least[k]);
    moved.negative = _mm256_blendv_epi8(moved.negative, word[-k].negative, plan->at_least[k]);
  }
  return moved;
}

INLINE vec move_rows_and_lanes(vec word, vec below, const movement *plan) {
  vec shifted = _mm256_sllv_epi32(word, plan->left) | _mm256_srlv_epi32(below, plan->right);
  return _mm256_permutevar8x32_epi32(shifted, plan->source_lanes);
}

/* moved[i] = middle[i - distance], for a distance of at most 256 * words - 8. */
INLINE void move_up(trits *moved, const trits *middle, vec distance, int words) {
  movement plan = plan_movement(distance, words);
  trits below = move_words(middle - 1, &plan, words);
  UNROLLED for (int k = 0; k < words; k++) {
    trits word = move_words(middle + k, &plan, words);
    moved[k].zero = move_rows_and_lanes(word.zero, below.zero, &plan);
    moved[k].negative = move_rows_and_lanes(word.negative, below.negative, &plan);
    below = word;
  }
}

/*
 * A full adder. Its second and third inputs are given as whether they differ, and as their value
 * if they do not, which is how a trit has the two bits of 1 - t. Returns the carry.
 */
INLINE vec add_two_bits(vec *sum, vec differ, vec both) {
  vec carry = both ^ (differ & (both ^ *sum));
  *sum ^= differ;
  return carry;
}

/* Adds up `count` bitmaps into one plane, and leaves count / 2 carries in their place. */
INLINE void add_bitmaps(vec *plane, vec *bitmaps, int count, int words) {
  vec sum[MAX_WORDS];
  UNROLLED for (int k = 0; k < words; k++) {
    sum[k] = count % 2 ? bitmaps[(count - 1) * words + k] : splat(0);
  }
  ROLLED for (int i = 0; i < count / 2; i++) {
    const vec *a = bitmaps + 2 * i * words, *b = a + words;
    UNROLLED for (int k = 0; k < words; k++) {
      bitmaps[i * words + k] = add_two_bits(&sum[k], a[k] ^ b[k], a[k]);
    }
  }
  UNROLLED for (int k = 0; k < words; k++) plane[k] = sum[k];
}

/* Transposes the 8 x 8 bits that the vectors have at each byte. */
INLINE void transpose_bits(vec planes[8]) {
  static const int low_bits[] = {[1] = 0x5555, [2] = 0x3333, [4] = 0x0f0f};
  UNROLLED for (int step = 1; step < 8; step *= 2) {
    UNROLLED for (int p = 0; p < 8; p++) {
      if (p & step) continue;
      vec differing = (shift_right(planes[p], step) ^ planes[p + step]) & splat(low_bits[step]);
      planes[p] ^= shift_left(differing, step);
      planes[p + step] ^= differing;
    }
  }
}

/* Adds the trits that one word of the planes has counted to its 256 coefficients. */
static void add_counts(vec coefficients[COEFFICIENT_VECTORS], const vec *planes, int words,
                       int summands) {
  vec bytes[8]; /* byte y of lane l of bytes[j] will be the sum of row 8y + j */
  UNROLLED for (int p = 0; p < 8; p++) bytes[p] = p < PLANES ? planes[p * words] : splat(0);
  transpose_bits(bytes);
  UNROLLED for (int j = 0; j < 8; j++) {
    bytes[j] = _mm256_sub_epi8(_mm256_set1_epi8((char)summands), bytes[j]);
  }

  vec by_y = _mm256_broadcastsi128_si256(
      _mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
  UNROLLED for (int j = 0; j < 8; j += 2) {
    /* Quarter y of even and of odd is then all of row 8y + j, and of the next row. */
    vec halves_joined = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    vec even = _mm256_permutevar8x32_epi32(_mm256_shuffle_epi8(bytes[j], by_y), halves_joined);
    vec odd = _mm256_permutevar8x32_epi32(_mm256_shuffle_epi8(bytes[j + 1], by_y), halves_joined);
    vec pairs[] = {_mm256_unpacklo_epi64(even, odd), _mm256_unpackhi_epi64(even, odd)};
    UNROLLED for (int y = 0; y < 4; y++) {
      __m128i rows =
          y < 2 ? _mm256_castsi256_si128(pairs[y]) : _mm256_extracti128_si256(pairs[y - 2], 1);
      vec *target = &coefficients[4 * y + j / 2];
      *target = add(*target, _mm256_cvtepi8_epi16(rows));
    }
  }
}

/* Lays P2 out twice, so that every rotation of it is a plain move. */
INLINE void repeat(trits *repeated, const uint16_t *terms, int weight, int n, int words) {
  trits *middle = repeated + words, moved[MAX_WORDS];
  UNROLLED for (int k = 0; k < words; k++) repeated[k] = (trits){splat(-1), splat(0)};
  mark_terms(middle, terms, weight, words);
  move_up(moved, middle, splat32(256 * words - n), words);
  UNROLLED for (int k = 0; k < words; k++) repeated[k] = moved[k];
}

/* Adds P2 times one term to the lowest plane. */
INLINE void add_rotation(vec *ones, vec *carries, const trits *repeated, uint16_t term, int words) {
  trits rotated[MAX_WORDS];
  vec sign = _mm256_srai_epi16(splat(term), 15);
  move_up(rotated, repeated + words, splat(term) & splat32(POSITION_BITS), words);
  UNROLLED for (int k = 0; k < words; k++) {
    carries[k] = add_two_bits(&ones[k], rotated[k].zero, rotated[k].negative ^ sign);
  }
  forget_loads();
}

/* Counts P1 * P2 + P3, or a share of it that has at most MAX_SUMMANDS. */
INLINE void count_share(workspace w, const uint16_t *p1, int rotations, const uint16_t *p3,
                        int p3_weight, int words) {
  trits marked[MAX_WORDS];
  vec ones[MAX_WORDS];
  mark_terms(marked, p3, p3_weight, words);
  UNROLLED for (int k = 0; k < words; k++) {
    ones[k] = marked[k].zero;
    w.carries[k] = marked[k].negative; /* marking leaves it clear where zero is set */
  }
  ROLLED for (int i = 0; i < rotations; i++) {
    add_rotation(ones, w.carries + (1 + i) * words, w.repeated, p1[i], words);
  }
  UNROLLED for (int k = 0; k < words; k++) w.planes[k] = ones[k];
  ROLLED for (int p = 1, count = 1 + rotations; p < PLANES; p++, count /= 2) {
    add_bitmaps(w.planes + p * words, w.carries, count, words);
  }
}

static int rotations_in_share(int remaining) {
  return remaining < MAX_SUMMANDS ? remaining : MAX_SUMMANDS - 1;
}

INLINE void expand_words(workspace w, const uint16_t *terms, sparse_weights weights, int n,
                         int words) {
  const uint16_t *p1 = terms, *p2 = p1 + weights.first, *p3 = p2 + weights.second;
  wipe(w.coefficients, COEFFICIENT_VECTORS * words * sizeof(vec));
  if (weights.first > 0) repeat(w.repeated, p2, weights.second, n, words);
  do {
    int rotations = rotations_in_share((int)(p2 - p1));
    count_share(w, p1, rotations, p3, p1 == terms ? weights.third : 0, words);
    for (int k = 0; k < words; k++) {
      add_counts(w.coefficients + COEFFICIENT_VECTORS * k, w.planes + k, words, 1 + rotations);
    }
    p1 += rotations;
  } while (p1 < p2);
}

int sparse_work_vectors(sparse_weights weights, int n) {
  int repeated = 2 * sizeof(trits) / sizeof(vec), carries = 1 + rotations_in_share(weights.first);
  return (COEFFICIENT_VECTORS + repeated + PLANES + carries) * words_for(weights, n);
}

INLINE workspace lay_out(vec *work, int words) {
  workspace w = {.coefficients = work};
  w.repeated = (trits *)(w.coefficients + COEFFICIENT_VECTORS * words);
  w.planes = (vec *)(w.repeated + 2 * words);
  w.carries = w.planes + PLANES * words;
  return w;
}

/* A copy for each length lets the compiler keep words in registers. */
NOINLINE void sparse_expand_in(vec *work, const uint16_t *terms, sparse_weights weights, int n) {
  UNROLLED for (int words = MIN_WORDS; words <= MAX_WORDS; words++) {
    if (words == words_for(weights, n))
      expand_words(lay_out(work, words), terms, weights, n, words);
  }
}

void sparse_expand(uint16_t *element, const uint16_t *terms, sparse_weights weights, int n) {
  vec work[sparse_work_vectors(weights, n)];
  sparse_expand_in(work, terms, weights, n);
  copy_bits(element, (const uint16_t *)work, n, -1);
  wipe_spills();
  wipe(work, sizeof work);
}
