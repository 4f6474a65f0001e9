/* A generator that forgets: neither a salt nor a seed tells anything of the ones before it. */
#include <string.h>

#include "gate.h"
#include "stream.h"

ntru_status ntru_draw_salt_worker(uint8_t salt[NTRU_SALT_BYTES], uint8_t seed[NTRU_SEED_BYTES]) {
  stream_scratch scratch;
  uint8_t stream[NTRU_SALT_BYTES + NTRU_SEED_BYTES];
  memset(scratch.seed, 0, sizeof scratch.seed);
  memcpy(scratch.seed, seed, NTRU_SEED_BYTES);
  ntru_stream(stream, sizeof stream / SHA256_BYTES, &scratch, NTRU_SEED_BYTES,
              SEED_BLOCKS(NTRU_SEED_BYTES));
  memcpy(salt, stream, NTRU_SALT_BYTES);
  memcpy(seed, stream + NTRU_SALT_BYTES, NTRU_SEED_BYTES);
  return NTRU_OK;
}
