/* The steps and the names are those of org.ntrujca.family.prime, where u is (q - 1)/2. */
#include "sntrup/sntrup.h"

#include "convert/convert.h"
#include "edge.h"
#include "hash/sha512.h"
#include "masks.h"
#include "prime/prime_product.h"

#define ONE_THIRD 10923 /* times 2^15 */

/* The first byte of each hash's input. */
enum { REJECTED, ACCEPTED, CONFIRMATION, INPUT };

_Static_assert(PRIME_MAX_N <= MIXED_RADIX_MAX_COUNT, "every set can be encoded");

bool sntrup_set_up(sntrup_set *set, int p, int q, int w) {
  set->p = p, set->q = q, set->w = w;
  if (!prime_ring_is_supported(sntrup_ring(set, q)) || q % 6 != 1 || w < 0 || w > p) return false;
  mixed_radix_plan(&set->rounded, p, (q + 2) / 3); /* so many multiples of 3 lie in [-u, u] */
  return true;
}

/* Two polynomials, or one and a ciphertext; below them a product, or a hash. */
int sntrup_stack_size(const sntrup_set *set) {
  return 2 * set->p * (int)sizeof(int16_t) + prime_stack_size(sntrup_ring(set, set->q));
}

/* ---- Polynomials ---- */

/* The low two bits of a word hold a coefficient plus 1. Flipping the sign sorts it as unsigned. */
static void draw_short(int16_t *r, int32_t *restrict words, int p, int w) {
  for (int i = 0; i < w; i++) words[i] = (words[i] & ~1) ^ INT32_MIN;
  for (int i = w; i < p; i++) words[i] = ((words[i] & ~2) | 1) ^ INT32_MIN;
  sort_words(words, p);
  for (int i = 0; i < p; i++) r[i] = (int16_t)((words[i] & 3) - 1);
}

/* From the digits (c + u)/3 to numbers that are 3c modulo q. */
static void triple(int16_t *c, int p, int q) {
  for (int i = 0; i < p; i++) c[i] = (int16_t)(9 * c[i] - 3 * (q / 2));
}

/* From an element a to the digits of Round(a). Since 3 divides u, each is (a + u)/3, rounded. */
static void round_to_digits(int16_t *a, int p, int16_t q) {
  for (int i = 0; i < p; i++) {
    int16_t centred_plus_u = (int16_t)(a[i] + q / 2 - q);
    centred_plus_u += q & centred_plus_u >> 15;
    a[i] = (int16_t)(((centred_plus_u * ONE_THIRD >> 14) + 1) >> 1);
  }
}

/* Replaces a small polynomial by 1 + x + ... + x^(w-1), unless it is short. */
static void make_short(int16_t *r, int p, int w) {
  int16_t weight = 0;
  for (int i = 0; i < p; i++) weight += r[i] & 1;
  int16_t is_short = (int16_t)zero_mask(weight - w);
  for (int i = 0; i < p; i++) r[i] &= is_short;
  for (int i = 0; i < w; i++) r[i] |= 1 & ~is_short;
}

/* ---- Hashes ---- */

/* Hashes a byte, then a hash unless that is NULL, then some data. */
static void hash(uint8_t *digest, int prefix, const uint8_t *earlier, const uint8_t *data,
                 int size) {
  int start = 1 + (earlier ? SNTRUP_HASH_SIZE : 0);
  uint8_t message[start + size + SHA512_MAX_PADDING];
  message[0] = (uint8_t)prefix;
  copy_bytes(message + 1, earlier, start - 1);
  copy_bytes(message + start, data, size);
  sha512_half(digest, message, start + size);
}

static void hash_input(uint8_t *digest, const int16_t *r, int p) {
  int16_t raised[p];
  uint8_t encoded[packed_size(p, 2)];
  for (int i = 0; i < p; i++) raised[i] = (int16_t)(r[i] + 1);
  convert_pack_two_bits(encoded, raised, p, LOW_FIRST);
  hash(digest, INPUT, 0, encoded, sizeof encoded);
}

/* ---- The operations ---- */

/* Writes the ciphertext of r, and H3(r). */
static void hide(uint8_t *ciphertext, uint8_t *input_hash, const int16_t *r, sntrup_public_key key,
                 const sntrup_set *set) {
  int16_t c[set->p + MIXED_RADIX_SLACK];
  prime_times(c, key.h, r, true, sntrup_ring(set, set->q));
  round_to_digits(c, set->p, (int16_t)set->q);
  mixed_radix_encode(ciphertext, c, &set->rounded);
  hash_input(input_hash, r, set->p);
  hash(ciphertext + set->rounded.size, CONFIRMATION, input_hash, key.hash, SNTRUP_HASH_SIZE);
}

void sntrup_encapsulate(uint8_t *ciphertext, uint8_t *secret, int32_t *words, sntrup_public_key key,
                        const sntrup_set *set) {
  int16_t r[set->p];
  uint8_t input_hash[SNTRUP_HASH_SIZE];
  draw_short(r, words, set->p, set->w);
  hide(ciphertext, input_hash, r, key, set);
  hash(secret, ACCEPTED, input_hash, ciphertext, sntrup_ciphertext_size(set));
}

void sntrup_strip_error(int16_t *trits, const uint8_t *ciphertext, const int16_t *f,
                        const sntrup_set *set) {
  int16_t c[set->p + MIXED_RADIX_SLACK];
  mixed_radix_decode(c, ciphertext, &set->rounded);
  triple(c, set->p, set->q);
  prime_times(trits, f, c, false, sntrup_ring(set, set->q));
  convert_centre_modulo_3(trits, trits, set->p, set->q);
}

void sntrup_divide_by_g(int16_t *trits, const int16_t *v, const sntrup_set *set) {
  prime_times(trits, v, trits, true, sntrup_ring(set, 3));
  convert_centre_modulo_3(trits, trits, set->p, 3);
  make_short(trits, set->p, set->w);
}

void sntrup_confirm(uint8_t *secret, const int16_t *r, const uint8_t *ciphertext,
                    sntrup_public_key key, const uint8_t *rho_hash, const sntrup_set *set) {
  int size = sntrup_ciphertext_size(set);
  uint8_t expected[size], chosen[SNTRUP_HASH_SIZE], difference = 0;
  hide(expected, chosen, r, key, set);
  for (int i = 0; i < size; i++) difference |= expected[i] ^ ciphertext[i];
  int valid = zero_mask(difference);
  for (int i = 0; i < SNTRUP_HASH_SIZE; i++)
    chosen[i] = (chosen[i] & valid) | (rho_hash[i] & ~valid);
  hash(secret, (ACCEPTED & valid) | (REJECTED & ~valid), chosen, ciphertext, size);
}
