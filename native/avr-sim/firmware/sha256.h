/* The compression function of SHA-256 (FIPS 180-4). All words that cross it are big-endian. */
#ifndef NTRU_SHA256_H
#define NTRU_SHA256_H

#define SHA256_BYTES 32
#define SHA256_BLOCK_BYTES 64
#define SHA256_ROUNDS 64

#ifndef __ASSEMBLER__
#include <avr/pgmspace.h>
#include <stdint.h>

/*
 * A round computes only a and e: b, c, d and f, g, h are their values from the three rounds before.
 * Keeping them all saves moving any, and lets a later call resume in the middle.
 */
typedef struct {
  union {
    uint8_t block[SHA256_BLOCK_BYTES];
    uint32_t schedule[SHA256_ROUNDS];
  };
  struct sha256_round {
    uint32_t e, a;
  } history[4 + SHA256_ROUNDS];
} sha256_work;

/* The linker may put these anywhere in flash, so they are read by their far addresses. */
extern const uint8_t ntru_sha256_initial[SHA256_BYTES] PROGMEM;
extern const uint32_t ntru_sha256_k[SHA256_ROUNDS] PROGMEM;

/*
 * Compresses work->block into `state`, giving `next`. The block survives.
 *
 * `kept` is 0, or else at most 8 and a promise: the state, and all of the block but word `kept`,
 * are those of the last call. Then rounds before `kept` and schedule words before `kept` + 15 are
 * the same as well, and are not computed again.
 */
void ntru_sha256_compress(uint8_t next[SHA256_BYTES], const uint8_t state[SHA256_BYTES],
                          sha256_work *work, uint8_t kept);

#endif /* __ASSEMBLER__ */
#endif
