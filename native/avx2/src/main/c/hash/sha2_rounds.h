/*
 * The rounds that SHA-256 and SHA-512 share: FIPS 180-4, sections 6.2.2 and 6.4.2. GCC's operators
 * work on vectors as on numbers, so one text also serves for a block in each lane.
 *
 * The including file defines WORD_BITS, ROUNDS, the constants K, and the functions of section 4.1.
 */
#ifndef NTRU_HASH_SHA2_ROUNDS_H
#define NTRU_HASH_SHA2_ROUNDS_H

#include "compiler.h"

#define ROTATE(x, bits) ((x) >> (bits) | (x) << (WORD_BITS - (bits)))
#define SIGMA(x, a, b, shift) (ROTATE(x, a) ^ ROTATE(x, b) ^ (x) >> (shift))
#define SUM(x, a, b, c) (ROTATE(x, a) ^ ROTATE(x, b) ^ ROTATE(x, c))

/* One round on the variables a to h. Its input is a word of the schedule plus its constant. */
#define ROUND(input)                                                   \
  do {                                                                 \
    __typeof__(h) t1 = h + (input) + (g ^ (e & (f ^ g))) + SUM1(e);    \
    __typeof__(h) t2 = SUM0(a) + (b ^ ((a ^ b) & (b ^ c)));            \
    h = g, g = f, f = e, e = d + t1, d = c, c = b, b = a, a = t1 + t2; \
  } while (0)

/* Replaces word t of the latest sixteen in the schedule by the next. */
#define EXTEND(w, t) \
  (w[t] += SIGMA0(w[((t) + 1) % 16]) + w[((t) + 9) % 16] + SIGMA1(w[((t) + 14) % 16]))

/* Compresses sixteen words into the state s. They become the latest sixteen of the schedule. */
#define DEFINE_ROUNDS(name, word)                                                           \
  INLINE void name(word s[8], word w[16]) {                                                 \
    word a = s[0], b = s[1], c = s[2], d = s[3], e = s[4], f = s[5], g = s[6], h = s[7];    \
    ROLLED for (int first = 0; first < ROUNDS; first += 16) {                               \
      UNROLLED for (int t = 0; t < 16; t++) {                                               \
        ROUND(K[first + t] + w[t]);                                                         \
        if (first < ROUNDS - 16) EXTEND(w, t);                                              \
      }                                                                                     \
    }                                                                                       \
    s[0] += a, s[1] += b, s[2] += c, s[3] += d, s[4] += e, s[5] += f, s[6] += g, s[7] += h; \
  }

#endif
