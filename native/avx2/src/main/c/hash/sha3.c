/* FIPS 202. Lane (x, y) of a state is at x + 5y. */
#include "hash/sha3.h"

#include "edge.h"
#include "lanes.h"

#define SIDE 5
#define STATE_LANES (SIDE * SIDE)
#define ROUNDS 24
#define RATE 136
#define DOMAIN_AND_FIRST_PAD 0x06

static const uint64_t ROUND_CONSTANTS[ROUNDS] = {
    0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000,
    0x000000000000808b, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009,
    0x000000000000008a, 0x0000000000000088, 0x0000000080008009, 0x000000008000000a,
    0x000000008000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003,
    0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a,
    0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008,
};

static const int ROTATIONS[SIDE][SIDE] = {
    {0, 1, 62, 28, 27},  {36, 44, 6, 55, 20}, {3, 10, 43, 25, 39},
    {41, 45, 15, 21, 8}, {18, 2, 61, 56, 14},
};

INLINE uint64_t rotate_left(uint64_t x, int bits) { return x << bits | x >> (-bits & 63); }

INLINE void keccak_round(uint64_t *next, const uint64_t *a, uint64_t constant) {
  uint64_t parity[SIDE], theta[SIDE];
  UNROLLED for (int x = 0; x < SIDE; x++) {
    parity[x] = a[x] ^ a[x + SIDE] ^ a[x + 2 * SIDE] ^ a[x + 3 * SIDE] ^ a[x + 4 * SIDE];
  }
  UNROLLED for (int x = 0; x < SIDE; x++) {
    theta[x] = parity[(x + 4) % SIDE] ^ rotate_left(parity[(x + 1) % SIDE], 1);
  }
  UNROLLED for (int y = 0; y < SIDE; y++) {
    uint64_t row[SIDE];
    forget_loads();
    UNROLLED for (int x = 0; x < SIDE; x++) {
      int from = (x + 3 * y) % SIDE; /* pi brings lane (from, x) here */
      row[x] = rotate_left(a[from + SIDE * x] ^ theta[from], ROTATIONS[x][from]);
    }
    UNROLLED for (int x = 0; x < SIDE; x++) {
      next[x + SIDE * y] = row[x] ^ (~row[(x + 1) % SIDE] & row[(x + 2) % SIDE]);
    }
  }
  next[0] ^= constant;
  keep_in_memory(next);
}

/* The states stay in memory, as there are too few registers for one. */
static void permute(uint64_t a[STATE_LANES]) {
  uint64_t b[STATE_LANES];
  ROLLED for (int round = 0; round < ROUNDS; round += 2) {
    keccak_round(b, a, ROUND_CONSTANTS[round]);
    keccak_round(a, b, ROUND_CONSTANTS[round + 1]);
  }
}

void sha3_256(uint8_t digest[SHA3_DIGEST_SIZE], const uint8_t *message, int size) {
  uint64_t a[STATE_LANES] = {0};
  for (int at = 0; at <= size; at += RATE) {
    for (int i = 0; i < RATE / 8; i++) a[i] ^= load_8_bytes(message, at + 8 * i, size);
    if (size < at + RATE) {
      a[(size - at) >> 3] ^= (uint64_t)DOMAIN_AND_FIRST_PAD << 8 * (size & 7);
      a[RATE / 8 - 1] ^= UINT64_C(1) << 63;
    }
    permute(a);
  }
  copy_bytes(digest, (const uint8_t *)a, SHA3_DIGEST_SIZE);
}
