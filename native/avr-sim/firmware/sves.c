/* Encryption and decryption. C1 to C8 are the provider's checks on a ciphertext. */
#include <string.h>

#include "convert.h"
#include "gate.h"
#include "key.h"
#include "workspace.h"

/* Whether each trit occurs at least dm0 times. */
static flag is_balanced(const uint8_t *trits) {
  trit_counts count = ntru_count_trits(trits);
  uint16_t zeros = N - count.ones - count.twos;
  return ~(is_less16(zeros, DM0) | is_less16(count.ones, DM0) | is_less16(count.twos, DM0));
}

/* Takes the same time for every length, and reads nothing past the message. */
static void write_block(message_block *block, const uint8_t *salt, const uint8_t *message,
                        uint8_t length) {
  const uint8_t zero = 0;
  const uint8_t *sources[] = {&zero, message};
  memcpy(block->salt, salt, NTRU_SALT_BYTES);
  block->length = length;
  for (uint8_t i = 0; i < sizeof block->message; i++) {
    flag inside = is_less(i, length);
    block->message[i] = sources[inside & 1][i & inside];
  }
}

INLINE ntru_status encrypt(uint8_t *ciphertext, const uint8_t *message, size_t length,
                           const uint8_t *salt, key_place place, size_t key_length) {
  if (length > NTRU_MAX_MESSAGE_BYTES) {
    return NTRU_BAD_LENGTH;
  }
  encryption w;
  shared_scratch *s = &w.scratch;
  const uint8_t *key = fetch_key(s->key, place, NTRU_PUBLIC_KEY_BYTES);
  if (!key || !ntru_is_public_key(key, key_length)) {
    return NTRU_BAD_KEY;
  }
  const uint8_t *h = key + KEY_HEADER_BYTES;

  write_block(&w.block_to_hash, salt, message, length);
  flag usable = ntru_bpgm(&w.r, &w.block_to_hash, h, &s->bpgm);
  ntru_ring_multiply(&w.R, OVERWRITE, h, &w.r, &s->multiply);
  usable &= ntru_mgf(&s->mgf, &w.R);
  write_block(&s->block_to_mask, salt, message, length);
  ntru_mask_block(s->masked, s->block_to_mask.bytes, s->mgf.mask);
  usable &= is_balanced(s->masked);
  if (!usable) {
    return NTRU_RETRY;
  }
  ntru_ring_add_trits(&w.R, s->masked);
  ntru_ring_pack(ciphertext, &w.R);
  return NTRU_OK;
}

/* Finds m' and R with e = R + lift(m'). */
INLINE void split_ciphertext(decryption *w, const uint8_t *ciphertext) {
  shared_scratch *s = &w->scratch;
  ntru_ring_multiply(&w->R, OVERWRITE, ciphertext, &w->sparse, &s->multiply);
  ntru_ring_unpack(&s->e, ciphertext);
  ntru_ring_split(&w->R, s->masked, &s->e);
  memset(s->masked + N, 0, TRITS - N);
}

/* Whether the length is at most the maximum. If not, it becomes 0, which is safe to go on with. */
static flag check_length(message_block *block) {
  flag fits = is_less(block->length, NTRU_MAX_MESSAGE_BYTES + 1);
  block->length &= fits;
  return fits;
}

/* The last trit, T[N-1], decodes into the padding too, so this checks that it is 0. */
static flag has_zero_padding(const message_block *block) {
  uint8_t padding = 0;
  for (uint8_t i = 0; i < sizeof block->message; i++) {
    padding |= block->message[i] & ~is_less(i, block->length);
  }
  return is_zero(padding);
}

static void swap_signs(uint16_t *index, uint8_t d) {
  for (uint16_t *minus = index + d; d; d--) {
    uint16_t plus = *index;
    *index++ = *minus;
    *minus++ = plus;
  }
}

/* Whether R = r * h. Computing R + (-r) * h in place saves the room for a second polynomial. */
INLINE flag is_blinded_by_r(decryption *w, const uint8_t *h) {
  swap_signs(P2(&w->sparse), D2);
  swap_signs(P3(&w->sparse), D3);
  ntru_ring_multiply(&w->R, ACCUMULATE, h, &w->sparse, &w->scratch.multiply);
  return ntru_ring_is_zero(&w->R);
}

/* Gives the caller the block's message if it is valid, and zeros if not. */
static void release(uint8_t *message, size_t *length, const message_block *block, flag valid) {
  for (uint8_t i = 0; i < NTRU_MAX_MESSAGE_BYTES; i++) {
    message[i] = block->message[i] & valid;
  }
  *length = block->length & valid;
}

static ntru_status refuse(uint8_t *message, size_t *length, ntru_status status) {
  memset(message, 0, NTRU_MAX_MESSAGE_BYTES);
  *length = 0;
  return status;
}

INLINE ntru_status decrypt(uint8_t *message, size_t *length, const uint8_t *ciphertext,
                           size_t ciphertext_length, key_place place, size_t key_length) {
  if (ciphertext_length != NTRU_CIPHERTEXT_BYTES) { /* C1 */
    return refuse(message, length, NTRU_BAD_LENGTH);
  }
  decryption w;
  shared_scratch *s = &w.scratch;
  const uint8_t *key = fetch_key(s->key, place, NTRU_PRIVATE_KEY_BYTES);
  if (!key || !ntru_read_private_key(&w.sparse, key, key_length)) {
    return refuse(message, length, NTRU_BAD_KEY);
  }

  /* Every check runs whatever has failed: an early exit would be a decryption oracle. */
  flag valid = is_zero(spare_bits(ciphertext)); /* C2 */
  split_ciphertext(&w, ciphertext);
  valid &= is_balanced(s->masked); /* C3 */
  valid &= ntru_mgf(&s->mgf, &w.R);
  valid &= ntru_unmask_block(w.block.bytes, s->masked, s->mgf.mask); /* C4 */
  valid &= check_length(&w.block);                                   /* C6 */
  valid &= has_zero_padding(&w.block);                               /* C5, C7 */
  const uint8_t *h = fetch_key(s->key, place, NTRU_PUBLIC_KEY_BYTES) + KEY_HEADER_BYTES;
  valid &= ntru_bpgm(&w.sparse, &w.block, h, &s->bpgm);
  valid &= is_blinded_by_r(&w, h); /* C8 */

  release(message, length, &w.block, valid);
  return NTRU_REJECTED & ~valid;
}

/* Each kind of key has its own copy of an operation, which saves a frame at the deepest point. */

ntru_status ntru_encrypt_worker(uint8_t *ciphertext, const uint8_t *message, size_t length,
                                const uint8_t *salt, const uint8_t *key, size_t key_length) {
  return encrypt(ciphertext, message, length, salt, in_sram(key), key_length);
}

ntru_status ntru_encrypt_PF_worker(uint8_t *ciphertext, const uint8_t *message, size_t length,
                                   const uint8_t *salt, uint32_t key, size_t key_length) {
  return encrypt(ciphertext, message, length, salt, in_flash(key), key_length);
}

ntru_status ntru_decrypt_worker(uint8_t *message, size_t *length, const uint8_t *ciphertext,
                                size_t ciphertext_length, const uint8_t *key, size_t key_length) {
  return decrypt(message, length, ciphertext, ciphertext_length, in_sram(key), key_length);
}

ntru_status ntru_decrypt_PF_worker(uint8_t *message, size_t *length, const uint8_t *ciphertext,
                                   size_t ciphertext_length, uint32_t key, size_t key_length) {
  return decrypt(message, length, ciphertext, ciphertext_length, in_flash(key), key_length);
}
