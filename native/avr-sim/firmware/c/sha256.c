#include "sha256.h"

#include "secret.h"

/*
 * An 8-bit processor rotates quickly by whole bytes and by single bits, and slowly by anything
 * else. So the sigma functions are nested, as in Horner's rule, to use only those.
 */
INLINE uint32_t rol(uint32_t x, uint8_t bits) { return x << bits | x >> (32 - bits); }

INLINE uint32_t rol2(uint32_t x) { return rol(rol(x, 1), 1); }

INLINE uint32_t rol3(uint32_t x) { return rol(rol2(x), 1); }

/* ror 2, 13, 22 = rol 24 + 6, 16 + 3, 8 + 2 */
INLINE uint32_t big_sigma0(uint32_t x) {
  return rol2(rol(rol3(rol(x, 24)) ^ rol(x, 16), 1) ^ rol(x, 8));
}

/* ror 25, 11, 6 = rol 7, 16 + 5, 24 + 2 */
INLINE uint32_t big_sigma1(uint32_t x) { return rol2(rol3(rol2(x) ^ rol(x, 16)) ^ rol(x, 24)); }

/* ror 18, 7 = rol 8 + 6, 24 + 1 */
INLINE uint32_t small_sigma0(uint32_t x) {
  return rol(rol3(rol2(rol(x, 8))) ^ rol(x, 24), 1) ^ x >> 3;
}

/* ror 17, shr 10, ror 19 = rol 8 + 7, 16 + 6, 8 + 5, with the bits that a shift drops cleared */
INLINE uint32_t small_sigma1(uint32_t x) {
  return rol3(rol2(rol(rol(rol(x, 8), 1) ^ rol(x & ~0x3ffUL, 16), 1) ^ rol(x, 8)));
}

INLINE uint32_t load(const void *word) {
  const uint8_t *b = word;
  return (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 | (uint16_t)b[2] << 8 | b[3];
}

INLINE void store(void *word, uint32_t x) {
  uint8_t *b = word;
  b[0] = x >> 24;
  b[1] = x >> 16;
  b[2] = x >> 8;
  b[3] = x;
}

INLINE uint32_t read_flash(uint32_t address) {
#ifdef RAMPZ
  return pgm_read_dword_far(address);
#else
  return pgm_read_dword_near(address);
#endif
}

static void expand(uint32_t *schedule, uint8_t from) {
  for (uint32_t *w = schedule + from - 16; w != schedule + SHA256_ROUNDS - 16; w++) {
    store(w + 16, small_sigma1(load(w + 14)) + load(w + 9) + small_sigma0(load(w + 1)) + load(w));
  }
}

/* past[3] holds a and e, past[2] b and f, and so on. */
static NOINLINE void run_round(struct sha256_round *past, uint32_t input) {
  uint32_t t1 = input + past[0].e + big_sigma1(past[3].e);
  t1 += ((past[2].e ^ past[1].e) & past[3].e) ^ past[1].e;
  past[4].e = past[0].a + t1;
  t1 += big_sigma0(past[3].a);
  past[4].a = t1 + (((past[3].a ^ past[2].a) & (past[3].a ^ past[1].a)) ^ past[3].a);
}

void ntru_sha256_compress(uint8_t next[SHA256_BYTES], const uint8_t state[SHA256_BYTES],
                          sha256_work *work, uint8_t kept) {
  struct sha256_round *first = work->history, *last = work->history + SHA256_ROUNDS;
  for (uint8_t i = 0; i < 4; i++) {
    first[3 - i].a = load(state + 4 * i);
    first[3 - i].e = load(state + 4 * i + 16);
  }
  expand(work->schedule, kept ? kept + 15 : 16);
  uint32_t k = pgm_get_far_address(ntru_sha256_k) + 4 * kept;
  for (uint8_t t = kept; t < SHA256_ROUNDS; t++, k += 4) {
    run_round(first + t, read_flash(k) + load(work->schedule + t));
  }
  for (uint8_t i = 0; i < 4; i++) {
    store(next + 4 * i, first[3 - i].a + last[3 - i].a);
    store(next + 4 * i + 16, first[3 - i].e + last[3 - i].e);
  }
}
