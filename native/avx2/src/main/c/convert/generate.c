#include "convert/generate.h"

#include "wipe.h"

/* What hash_stream writes to, in whole vectors so that it is quick to wipe. */
#define ROOM(length) (((length) + 3 * MAX_DIGEST_BYTES - 1) & -MAX_DIGEST_BYTES)

int generate_positions(int16_t *terms, const int weights[CONVERT_PARTS], int n, generator g,
                       const uint8_t *z, int candidates, int width) {
  _Alignas(__m256i) uint8_t stream[ROOM(HASH_STREAM_MAX_LENGTH)];
  int length = packed_size(candidates, width);
  hash_stream(stream, length, g.hash, z, g.counter_bytes);
  wipe_spills();
  int enough = convert_draw_positions(terms, weights, n, stream, candidates, width);
  wipe(stream, ROOM(length));
  return enough;
}

int generate_mask(int16_t *trits, int n, int sign, generator g, const uint8_t *seed, int seed_size,
                  int count) {
  _Alignas(__m256i) uint8_t z[MAX_DIGEST_BYTES], stream[ROOM(HASH_STREAM_MAX_LENGTH)];
  hash_message(z, g.hash, seed, seed_size);
  hash_stream(stream, count, g.hash, z, g.counter_bytes);
  wipe_spills();
  int enough = convert_add_mask(trits, n, sign, stream, count);
  wipe(z, sizeof z);
  wipe(stream, ROOM(count));
  return enough;
}
