/* The steps and the names are those of org.ntrujca.family.ntrukem. */
#include "ntrukem/ntru_kem.h"

#include "convert/words.h"
#include "cyclic/cyclic.h"
#include "hash/sha3.h"
#include "masks.h"
#include "prime/prime_product.h"
#include "sort/sort.h"
#include "wipe.h"

/* Each 15 random bytes make four words to sort. With a large q, HPS would outgrow the stack. */
bool ntru_kem_is_supported(ntru_kem_set set) {
  return cyclic_is_supported(set.n, set.q) && set.n <= NTRU_KEM_MAX_N && set.n % 4 == 1 &&
         0 <= set.w && set.w < set.n && (set.w == 0 || set.q <= CYCLIC_MAX_FAST_Q);
}

/* Two polynomials; below them the words to sort, or less. A product wipes its own work. */
int ntru_kem_stack_size(ntru_kem_set set) {
  return 2 * set.n * (int)sizeof(int16_t) + sort_room(set.n) * (int)sizeof(int32_t) + SPILL_BYTES;
}

/* ---- Polynomials ---- */

/* For numbers below 2^13 in size. */
static void reduce_to_trits(int16_t *a, int n) { convert_centre_modulo_3(a, a, n, 1 << 14); }

static int16_t sum(const int16_t *a, int n) {
  int16_t total = 0;
  for (int i = 0; i < n; i++) total += a[i];
  return total;
}

static void fold(int16_t *a, int n) {
  int16_t last = a[n - 1];
  for (int i = 0; i < n; i++) a[i] -= last;
}

static void times(int16_t *product, const uint16_t *factor, const int16_t *a, ntru_kem_set set) {
  cyclic_times((uint16_t *)product, factor, (const uint16_t *)a, set.n, set.q);
}

/* Adds Lift(m) to c, with this sign. In HRSS that is (x - 1)·t, where (x - 1)·t = m + m(1)·Phi. */
static NOINLINE void add_lift(int16_t *c, int16_t sign, const int16_t *m, ntru_kem_set set) {
  int n = set.n;
  if (set.w) {
    for (int i = 0; i < n; i++) c[i] += sign * m[i];
    return;
  }
  int16_t room[1 + n], *t = room + 1;
  words k = to_trits(splat(sum(m, n))), total = splat(0);
  t[-1] = 0;
  for (int i = 0; i < n; i += LANES) {
    words terms = sub(splat(0), add(load_words(m, i, n), k));
    store_words(t, i, n, to_trits(running_sums(terms, &total)));
  }
  for (int i = 0; i < n; i++) c[i] += sign * (t[i - 1] - t[i]);
}

/* ---- Sampling ---- */

static void draw_iid(int16_t *restrict a, const uint8_t *random, int n) {
  for (int i = 0; i < n - 1; i++) a[i] = random[i];
  a[n - 1] = 0;
  reduce_to_trits(a, n);
}

/* The low two bits of a word hold a coefficient modulo 3, and the others are random. */
static NOINLINE void draw_fixed(int16_t *a, const uint8_t *random, int n, int w) {
  int count = n - 1, size = packed_size(count, NTRU_KEM_SORTING_BITS);
  _Alignas(vec) int32_t keys[sort_room(count)];
  for (int i = 0, at = 0; i < count; i += 4, at += 15) {
    __m128i bits = load_16_bytes(random, at, size);
    __m128i four = _mm_sllv_epi32(bits, _mm_setr_epi32(2, 4, 6, 8)) |
                   _mm_srlv_epi32(_mm_slli_si128(bits, 4), _mm_setr_epi32(30, 28, 26, 24));
    store_16_bytes(keys + i, 0, FITS, four & _mm_set1_epi32(~3));
  }
  for (int i = 0; i < w / 2; i++) keys[i] |= 1;
  for (int i = w / 2; i < w; i++) keys[i] |= 2;
  sort_words(keys, count);
  for (int i = 0; i < count; i++) a[i] = (int16_t)((keys[i] & 1) - (keys[i] >> 1 & 1));
  a[count] = 0;
}

/* ---- Checks, which return masks ---- */

static int has_no_spare_bits(const uint8_t *ciphertext, ntru_kem_set set) {
  int bits_in_last_byte = (((set.n - 1) * ntru_kem_width(set) - 1) & 7) + 1;
  return zero_mask(ciphertext[ntru_kem_ciphertext_size(set) - 1] >> bits_in_last_byte);
}

static int is_message(const int16_t *m, ntru_kem_set set) {
  if (!set.w) return -1;
  int16_t weight = 0;
  for (int i = 0; i < set.n; i++) weight += m[i] & 1;
  return zero_mask(weight - set.w) & zero_mask(sum(m, set.n));
}

/* If every coefficient is a trit modulo q, this also makes it that trit. */
static int is_ternary(int16_t *r, ntru_kem_set set) {
  int16_t low_bits = (int16_t)(set.q - 1), faults = 0;
  for (int i = 0; i < set.n; i++) {
    int16_t raised = (int16_t)(r[i] + 1) & low_bits;
    faults |= (int16_t)(2 - raised);
    r[i] = (int16_t)(raised - 1);
  }
  return ~sign_mask(faults);
}

/* ---- Secrets ---- */

static NOINLINE void hash_accepted(uint8_t *secret, const int16_t *r, const int16_t *m, int n) {
  int half = packed_trits_size(n - 1);
  uint8_t message[2 * half];
  convert_pack_trits(message, r, n - 1);
  convert_pack_trits(message + half, m, n - 1);
  sha3_256(secret, message, 2 * half);
}

static NOINLINE void hash_rejected(uint8_t *secret, const uint8_t *s, const uint8_t *ciphertext,
                                   int size) {
  uint8_t message[NTRU_KEM_SECRET_SIZE + size];
  copy_bytes(message, s, NTRU_KEM_SECRET_SIZE);
  copy_bytes(message + NTRU_KEM_SECRET_SIZE, ciphertext, size);
  sha3_256(secret, message, NTRU_KEM_SECRET_SIZE + size);
}

/* ---- The operations ---- */

void ntru_kem_encapsulate(uint8_t *ciphertext, uint8_t *secret, const uint8_t *random,
                          const uint16_t *h, ntru_kem_set set) {
  int n = set.n;
  int16_t r[n], m[n], *c = r;
  draw_iid(r, random, n);
  if (set.w) {
    draw_fixed(m, random + n - 1, n, set.w);
  } else {
    draw_iid(m, random + n - 1, n);
  }
  hash_accepted(secret, r, m, n);
  times(c, h, r, set);
  add_lift(c, 1, m, set);
  convert_pack_low_first(ciphertext, c, n - 1, ntru_kem_width(set));
}

void ntru_kem_strip_blinding(int16_t *m, int16_t *c, const uint8_t *ciphertext, const uint16_t *f,
                             ntru_kem_set set) {
  convert_unpack_low_first(c, ciphertext, set.n - 1, ntru_kem_width(set));
  c[set.n - 1] = (int16_t)-sum(c, set.n - 1);
  times(m, f, c, set);
  convert_centre_modulo_3(m, m, set.n, set.q);
}

void ntru_kem_divide_by_f(int16_t *m, const int16_t *v, ntru_kem_set set) {
  prime_times(m, v, m, true, ntru_kem_ring_modulo_3(set));
  fold(m, set.n);
  reduce_to_trits(m, set.n);
}

void ntru_kem_confirm(uint8_t *secret, int16_t *c, const int16_t *m, const uint8_t *ciphertext,
                      const uint16_t *e, const uint8_t *s, ntru_kem_set set) {
  int16_t *r = c;
  add_lift(c, -1, m, set);
  times(r, e, c, set);
  fold(r, set.n);
  int valid = has_no_spare_bits(ciphertext, set) & is_message(m, set) & is_ternary(r, set);

  uint8_t accepted[NTRU_KEM_SECRET_SIZE], rejected[NTRU_KEM_SECRET_SIZE];
  hash_accepted(accepted, r, m, set.n);
  hash_rejected(rejected, s, ciphertext, ntru_kem_ciphertext_size(set));
  for (int i = 0; i < NTRU_KEM_SECRET_SIZE; i++) {
    secret[i] = (accepted[i] & valid) | (rejected[i] & ~valid);
  }
}
