/* The steps and the names are those of org.ntrujca.family.sves.Sves, with its standard parts. */
#include "sves/sves.h"

#include "convert/words.h"
#include "cyclic/cyclic.h"
#include "hash/hash.h"
#include "masks.h"

#define IDENTIFIER_SIZE 3
#define COUNTER_SIZE 4
#define MAX_TERMS 1024
#define MAX_STREAM_SIZE 2048
#define MAX_MASK_SIZE 1024
#define MAX_FIELD_SIZE 255 /* of the salt, the message or the prefix */
#define NEGATIVE 0x8000    /* the sign of a term */

enum { SECRET = -1 };
enum { ADD = 1, SUBTRACT = -1 };

_Static_assert(IDENTIFIER_SIZE + 3 * MAX_FIELD_SIZE <= HASH_MAX_INPUT, "every seed can be hashed");

static bool within(int value, int least, int most) { return least <= value && value <= most; }

static const hash_function *hash_of(const sves_set *set) {
  return hash_of_size(set->digest_size, set->may_use_extensions);
}

static int term_count(const sves_set *set) {
  return set->weights[0] + set->weights[1] + set->weights[2];
}

bool sves_is_supported(const sves_set *set) {
  int n = set->n;
  return within(n, CYCLIC_MIN_N, CYCLIC_MAX_N) && (n & 1) && hash_of(set) &&
         within(set->weights[0], 0, n) && within(set->weights[1], 0, n) &&
         within(set->weights[2], 0, n) && term_count(set) <= MAX_TERMS && within(set->dm0, 0, n) &&
         within(set->salt_size, 0, MAX_FIELD_SIZE) && within(set->prefix_size, 0, MAX_FIELD_SIZE) &&
         within(sves_longest_message(set), 0, MAX_FIELD_SIZE) &&
         within(set->candidate_bits, 1, 16) && n < 1 << set->candidate_bits &&
         within(set->candidates, 0, CONVERT_MAX_COUNT) &&
         packed_size(set->candidates, set->candidate_bits) <= MAX_STREAM_SIZE &&
         within(set->mask_size, 0, MAX_MASK_SIZE);
}

/* Three polynomials, r and both streams; below them the seeds, the hashes and the samplers. */
int sves_stack_size(const sves_set *set) {
  int streams = packed_size(set->candidates, set->candidate_bits) + set->mask_size;
  int sampled = set->candidates + term_count(set) + set->mask_size;
  return (3 * set->n + term_count(set)) * (int)sizeof(int16_t) + streams + HASH_STACK_SIZE +
         convert_stack_size(sampled);
}

/* ---- The parts ---- */

/* The length of the message that a block states, or the limit if that is less. */
static int message_length(const uint8_t *block, const sves_set *set) {
  return smaller(block[set->salt_size], sves_longest_message(set));
}

/*
 * Z = H(identifier || message || salt || prefix). If the message's length is SECRET, it takes as
 * long as for the longest.
 */
static void hash_block(uint8_t *z, const uint8_t *block, int length, const uint8_t *prefix,
                       const sves_set *set) {
  int head_size = IDENTIFIER_SIZE + (length == SECRET ? sves_longest_message(set) : length);
  int salt_size = set->salt_size, tail_size = salt_size + set->prefix_size;
  uint8_t seed[head_size + tail_size], *tail = seed + head_size;
  for (int i = 0; i < IDENTIFIER_SIZE; i++) {
    seed[i] = (uint8_t)(set->identifier >> 8 * (IDENTIFIER_SIZE - 1 - i));
  }
  copy_bytes(seed + IDENTIFIER_SIZE, block + salt_size + 1, head_size - IDENTIFIER_SIZE);
  copy_bytes(tail, block, salt_size);
  copy_bytes(tail + salt_size, prefix, set->prefix_size);
  if (length == SECRET) {
    int head_length = IDENTIFIER_SIZE + message_length(block, set);
    hash_hiding_length(z, hash_of(set), seed, head_size, head_length, tail, tail_size);
  } else {
    hash_message(z, hash_of(set), seed, head_size + tail_size);
  }
}

/* In each part the later half of the terms become negative. */
static void give_signs(uint16_t *terms, const int weights[CONVERT_PARTS]) {
  for (int part = 0; part < CONVERT_PARTS; terms += weights[part++]) {
    for (int i = (weights[part] + 1) / 2; i < weights[part]; i++) terms[i] |= NEGATIVE;
  }
}

/* R = r * h, for the r that a block determines. */
static int blind(int16_t *blinding, const uint8_t *block, int length, sves_public_key key,
                 const sves_set *set) {
  const int *weights = set->weights;
  int stream_size = packed_size(set->candidates, set->candidate_bits);
  uint8_t z[HASH_MAX_DIGEST], stream[stream_size + HASH_MAX_DIGEST];
  uint16_t r[term_count(set) + 1];
  hash_block(z, block, length, key.prefix, set);
  hash_counter_stream(stream, stream_size, hash_of(set), z, COUNTER_SIZE);
  int enough = convert_draw_positions((int16_t *)r, weights, set->n, stream, set->candidates,
                                      set->candidate_bits);
  give_signs(r, weights);
  cyclic_times_sparse((uint16_t *)blinding, key.h, r,
                      (sparse_weights){weights[0], weights[1], weights[2]}, set->n, SVES_Q);
  return enough;
}

/* Adds or subtracts the mask of R, which is seeded with R modulo 4. */
static int apply_mask(int16_t *trits, int sign, const int16_t *blinding, const sves_set *set) {
  int seed_size = packed_size(set->n, 2);
  uint8_t seed[seed_size], z[HASH_MAX_DIGEST], stream[set->mask_size + HASH_MAX_DIGEST];
  convert_pack(seed, blinding, set->n, 2);
  hash_message(z, hash_of(set), seed, seed_size);
  hash_counter_stream(stream, set->mask_size, hash_of(set), z, COUNTER_SIZE);
  return convert_add_mask(trits, set->n, sign, stream, set->mask_size);
}

static int is_balanced(const int16_t *masked, const sves_set *set) {
  return at_least_mask(convert_count_rarest(masked, set->n), set->dm0);
}

/* sum = a + multiple * b modulo q. */
INLINE void add_multiple(int16_t *sum, const int16_t *a, int multiple, const int16_t *b, int n) {
  for (int i = 0; i < n; i++) sum[i] = (a[i] + multiple * b[i]) & (SVES_Q - 1);
}

/* ---- The operations ---- */

int sves_encrypt(uint8_t *ciphertext, const uint8_t *block, int length, sves_public_key key,
                 const sves_set *set) {
  int n = set->n;
  int16_t blinding[n], masked[n], e[n];
  int valid = blind(blinding, block, length, key, set);
  convert_bits_to_trits(masked, n, block);
  valid &= apply_mask(masked, ADD, blinding, set);
  valid &= is_balanced(masked, set);
  add_multiple(e, blinding, 1, masked, n);
  convert_pack(ciphertext, e, n, SVES_COEFFICIENT_BITS);
  return valid;
}

int sves_unmask(uint8_t *block, int16_t *blinding, const uint8_t *ciphertext, const uint16_t *big_f,
                const sves_set *set) {
  int n = set->n;
  int16_t e[n], f_times_e[n], trits[n];
  convert_unpack(e, ciphertext, n, SVES_COEFFICIENT_BITS);
  cyclic_times((uint16_t *)f_times_e, big_f, (const uint16_t *)e, n, SVES_Q);
  add_multiple(f_times_e, e, 3, f_times_e, n); /* f = 1 + 3F */
  convert_centre_modulo_3(trits, f_times_e, n, SVES_Q);
  add_multiple(blinding, e, -1, trits, n);

  int valid = is_balanced(trits, set); /* C3 */
  valid &= apply_mask(trits, SUBTRACT, blinding, set);
  valid &= convert_trits_to_bits(block, trits, n); /* C4 */
  return valid & zero_mask(trits[n - 1]);          /* C5 */
}

int sves_confirm(const uint8_t *block, const int16_t *blinding, sves_public_key key,
                 const sves_set *set) {
  int16_t expected[set->n];
  int valid = blind(expected, block, SECRET, key, set);
  return valid & convert_equal(blinding, expected, set->n); /* C8 */
}
