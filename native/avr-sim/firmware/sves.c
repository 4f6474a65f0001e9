/* Encryption and decryption. C1 to C8 are the checks on a ciphertext that docs/avr.md lists. */
#include <string.h>

#include "convert.h"
#include "generate.h"
#include "key.h"
#include "ntru.h"

/* All that an operation holds. Only the first three members outlive a multiplication. */
typedef struct {
  product_form sparse; /* F, then r */
  message_block block;
  ring R;
  union {
    multiply_scratch multiply;
    bpgm_scratch bpgm;
    struct {
      uint8_t masked[TRITS]; /* m' */
      union {
        mgf_scratch mgf;
        ring e;
      };
    };
  };
} workspace;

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

static NOINLINE ntru_status encrypt(uint8_t *ciphertext, const uint8_t *message, uint8_t length,
                                    const uint8_t *salt, const uint8_t *h) {
  workspace w;
  write_block(&w.block, salt, message, length);
  flag usable = ntru_bpgm(&w.sparse, &w.block, h, &w.bpgm);
  ntru_ring_multiply(&w.R, OVERWRITE, h, &w.sparse, &w.multiply);
  usable &= ntru_mgf(&w.mgf, &w.R);
  ntru_mask_block(w.masked, w.block.bytes, w.mgf.mask);
  usable &= is_balanced(w.masked);
  if (!usable) {
    return NTRU_RETRY;
  }
  ntru_ring_add_trits(&w.R, w.masked);
  ntru_ring_pack(ciphertext, &w.R);
  return NTRU_OK;
}

/* Finds m' and R with e = R + lift(m'). */
static void split_ciphertext(workspace *w, const uint8_t *ciphertext) {
  ntru_ring_multiply(&w->R, OVERWRITE, ciphertext, &w->sparse, &w->multiply);
  ntru_ring_unpack(&w->e, ciphertext);
  ntru_ring_split(&w->R, w->masked, &w->e);
  memset(w->masked + N, 0, TRITS - N);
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
static flag is_blinded_by_r(workspace *w, const uint8_t *h) {
  swap_signs(P2(&w->sparse), D2);
  swap_signs(P3(&w->sparse), D3);
  ntru_ring_multiply(&w->R, ACCUMULATE, h, &w->sparse, &w->multiply);
  return ntru_ring_is_zero(&w->R);
}

static NOINLINE ntru_status decrypt(uint8_t *message, size_t *length, const uint8_t *ciphertext,
                                    const uint8_t *key, size_t key_length) {
  workspace w;
  if (!ntru_read_private_key(&w.sparse, key, key_length)) {
    return NTRU_BAD_KEY;
  }
  const uint8_t *h = key + KEY_HEADER_BYTES;

  /* Every check runs whatever has failed: an early exit would be a decryption oracle. */
  flag valid = is_zero(spare_bits(ciphertext)); /* C2 */
  split_ciphertext(&w, ciphertext);
  valid &= is_balanced(w.masked); /* C3 */
  valid &= ntru_mgf(&w.mgf, &w.R);
  valid &= ntru_unmask_block(w.block.bytes, w.masked, w.mgf.mask); /* C4 */
  valid &= check_length(&w.block);                                 /* C6 */
  valid &= has_zero_padding(&w.block);                             /* C5, C7 */
  valid &= ntru_bpgm(&w.sparse, &w.block, h, &w.bpgm);
  valid &= is_blinded_by_r(&w, h); /* C8 */

  for (uint8_t i = 0; i < NTRU_MAX_MESSAGE_BYTES; i++) {
    message[i] = w.block.message[i] & valid;
  }
  *length = w.block.length & valid;
  return NTRU_REJECTED & ~valid;
}

/*
 * Clears the stack that encrypt() or decrypt() has just left: the workspace, and the registers that
 * it and its callees saved there. The tests fail if CALL_FRAME_BYTES is too small for those.
 */
static NOINLINE void wipe_stack(void) {
  uint64_t frames[CEIL_DIV(sizeof(workspace) + CALL_FRAME_BYTES, 8)];
  ntru_wipe(frames, sizeof frames / 8);
}

ntru_status ntru_encrypt(uint8_t ciphertext[NTRU_CIPHERTEXT_BYTES], const uint8_t *message,
                         size_t message_length, const uint8_t salt[NTRU_SALT_BYTES],
                         const uint8_t *public_key, size_t key_length) {
  if (message_length > NTRU_MAX_MESSAGE_BYTES) {
    return NTRU_BAD_LENGTH;
  }
  if (!ntru_is_public_key(public_key, key_length)) {
    return NTRU_BAD_KEY;
  }
  ntru_status status =
      encrypt(ciphertext, message, message_length, salt, public_key + KEY_HEADER_BYTES);
  wipe_stack();
  return status;
}

ntru_status ntru_decrypt(uint8_t message[NTRU_MAX_MESSAGE_BYTES], size_t *message_length,
                         const uint8_t *ciphertext, size_t ciphertext_length,
                         const uint8_t *private_key, size_t key_length) {
  memset(message, 0, NTRU_MAX_MESSAGE_BYTES);
  *message_length = 0;
  if (ciphertext_length != NTRU_CIPHERTEXT_BYTES) { /* C1 */
    return NTRU_BAD_LENGTH;
  }
  ntru_status status = decrypt(message, message_length, ciphertext, private_key, key_length);
  wipe_stack();
  return status;
}
