/* SHA-256 by the SHA extensions. */
#include "hash/sha256.h"

/* A compression under way. The instructions take words highest first. */
typedef struct {
  __m128i abef, cdgh;
  __m128i w[4]; /* the latest sixteen words of the schedule */
} progress;

#define STAGE SHA_EXTENSIONS INLINE

STAGE progress start(const hash_state *state) {
  __m128i abcd = reverse_words(state->halves[0]), efgh = reverse_words(state->halves[1]);
  return (progress){.abef = _mm_unpackhi_epi64(efgh, abcd), .cdgh = _mm_unpacklo_epi64(efgh, abcd)};
}

/* Rounds 4i to 4i + 3. */
STAGE void four_rounds(progress *p, const uint8_t *block, int i) {
  __m128i *w = p->w;
  if (i < 4) {
    w[i] = _mm_shuffle_epi8(_mm_loadu_si128((const __m128i *)block + i), big_endian_order());
  } else {
    __m128i seven_back = _mm_alignr_epi8(w[(i - 1) & 3], w[(i - 2) & 3], 4);
    __m128i partial = _mm_add_epi32(_mm_sha256msg1_epu32(w[i & 3], w[(i - 3) & 3]), seven_back);
    w[i & 3] = _mm_sha256msg2_epu32(partial, w[(i - 1) & 3]);
  }
  __m128i inputs = _mm_add_epi32(w[i & 3], _mm_loadu_si128((const __m128i *)K + i));
  p->cdgh = _mm_sha256rnds2_epu32(p->cdgh, p->abef, inputs);
  p->abef = _mm_sha256rnds2_epu32(p->abef, p->cdgh, _mm_unpackhi_epi64(inputs, inputs));
}

STAGE void finish(hash_state *state, const progress *p) {
  __m128i *halves = state->halves;
  halves[0] = _mm_add_epi32(halves[0], reverse_words(_mm_unpackhi_epi64(p->cdgh, p->abef)));
  halves[1] = _mm_add_epi32(halves[1], reverse_words(_mm_unpacklo_epi64(p->cdgh, p->abef)));
}

SHA_EXTENSIONS static void sha256_by_extensions(hash_state *state, const uint8_t *block) {
  progress p = start(state);
#pragma GCC unroll 16
  for (int i = 0; i < ROUNDS / 4; i++) four_rounds(&p, block, i);
  finish(state, &p);
}

const hash_function SHA256_BY_EXTENSIONS = {32, &INITIAL, sha256_by_extensions, 0};
