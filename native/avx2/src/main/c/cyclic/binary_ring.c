/*
 * For a prime n, x^n - 1 splits into fields whose degrees divide n - 1, so the inverse of a is
 * a^(2^(n-1) - 2). Itoh and Tsujii reach that power in about 1.5 log n products; the squarings
 * between them only permute the coefficients, in a way that depends on n alone.
 */
#include "cyclic/binary_ring.h"

#include "cyclic/cyclic.h"
#include "lanes.h"
#include "wipe.h"

#define MAX_BLOCKS ((CYCLIC_MAX_N + 127) / 128)

/* Bit i is coefficient i. The bits from n on are zero. */
typedef union {
  __m128i blocks[MAX_BLOCKS];
  uint64_t words[2 * MAX_BLOCKS];
  uint32_t groups[4 * MAX_BLOCKS];
  uint16_t rows[8 * MAX_BLOCKS];
} bits;

typedef struct {
  bits a, power, permuted;
  uint64_t unreduced[4 * MAX_BLOCKS];
} workspace;

static int blocks_for(int n) { return (n + 127) / 128; }

static void truncate(bits *a, int n) {
  a->words[n / 64] &= (UINT64_C(1) << n % 64) - 1;
  for (int i = n / 64 + 1; i < 2 * blocks_for(n); i++) a->words[i] = 0;
}

/* Schoolbook on 128-bit blocks, one block of the result at a time. */
static void multiply_unreduced(uint64_t *product, const bits *a, const bits *b, int blocks) {
  __m128i carry = _mm_setzero_si128();
  for (int k = 0; k < 2 * blocks; k++) {
    __m128i low = carry, middle = _mm_setzero_si128(), high = _mm_setzero_si128();
    for (int i = k < blocks ? 0 : k - blocks + 1; i <= k && i < blocks; i++) {
      __m128i x = a->blocks[i], y = b->blocks[k - i];
      low ^= _mm_clmulepi64_si128(x, y, 0x00);
      middle ^= _mm_clmulepi64_si128(x, y, 0x01) ^ _mm_clmulepi64_si128(x, y, 0x10);
      high ^= _mm_clmulepi64_si128(x, y, 0x11);
    }
    _mm_storeu_si128((__m128i_u *)(product + 2 * k), low ^ _mm_slli_si128(middle, 8));
    carry = high ^ _mm_srli_si128(middle, 8);
  }
}

/* The product may overwrite an operand. */
static void multiply(bits *product, const bits *a, const bits *b, int n, uint64_t *unreduced) {
  multiply_unreduced(unreduced, a, b, blocks_for(n));
  const uint64_t *wrapped = unreduced + n / 64;
  for (int i = 0; i <= n / 64; i++) {
    /* Two shifts, because one by 64 is undefined. */
    product->words[i] = unreduced[i] ^ wrapped[i] >> n % 64 ^ wrapped[i + 1] << 1 << (63 - n % 64);
  }
  truncate(product, n);
}

/* For a and b in [0, n). */
INLINE vec add_modulo(vec a, vec b, int n) {
  vec sum = add(a, b);
  return _mm256_min_epu16(sum, sub(sum, splat(n)));
}

/* Narrows two vectors to bytes, in order. */
INLINE vec to_bytes(vec first, vec second) {
  return _mm256_permute4x64_epi64(_mm256_packus_epi16(first, second), _MM_SHUFFLE(3, 1, 2, 0));
}

/* The 32 bits of a at the positions that two vectors hold. */
INLINE uint32_t gather(const bits *a, vec first, vec second, int blocks) {
  vec index = to_bytes(shift_right(first, 3), shift_right(second, 3));
  vec bytes = _mm256_setzero_si256();
  for (int k = 0; k < blocks; k++) {
    /* An index outside the block gets its top bit set, and so selects zero. */
    vec within = _mm256_adds_epu8(index, _mm256_set1_epi8(0x80 - 16));
    bytes |= _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(a->blocks[k]), within);
    index = _mm256_sub_epi8(index, _mm256_set1_epi8(16));
  }
  vec powers = _mm256_set1_epi64x((long long)0x8040201008040201);
  vec bit = _mm256_shuffle_epi8(powers, to_bytes(first & splat(7), second & splat(7)));
  return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes & bit, bit));
}

/* permuted[i] = a[i * stride mod n]. With a stride of 2^-k modulo n, that is a^(2^k). */
static void permute(bits *permuted, const bits *a, int stride, int n) {
  /* Each bit of a lane's number adds the stride times that power of two. */
  vec first = splat(0), step = splat(stride);
  UNROLLED for (int bit = 1; bit < LANES; bit *= 2) {
    vec has_bit = _mm256_cmpeq_epi16(lane_numbers() & splat(bit), splat(bit));
    first = add_modulo(first, step & has_bit, n);
    step = add_modulo(step, step, n);
  }
  for (int group = 0; 32 * group < n; group++) {
    vec second = add_modulo(first, step, n);
    permuted->groups[group] = gather(a, first, second, blocks_for(n));
    first = add_modulo(second, step, n);
  }
  truncate(permuted, n);
}

/* a * b mod n, for public a and b below n. Without a division, the library has none to audit. */
static int multiply_strides(int a, int b, int n) {
  int product = a * b;
  for (int multiple = n << 10; multiple >= n; multiple >>= 1) { /* product < n * 2^11 */
    if (product >= multiple) product -= multiple;
  }
  return product;
}

/* Leaves a^(2^(n-1) - 2) in permuted. */
static void raise_to_inverse(workspace *w, int n) {
  /* Throughout, power = a^(2^k - 1) and stride = 2^-k, where k is the leading bits of n - 2. */
  int one_half = (n + 1) / 2;
  int stride = one_half;
  w->power = w->a;
  for (int bit = 30 - __builtin_clz((unsigned)n - 2); bit >= 0; bit--) {
    permute(&w->permuted, &w->power, stride, n);
    multiply(&w->power, &w->permuted, &w->power, n, w->unreduced);
    stride = multiply_strides(stride, stride, n);
    if ((n - 2) >> bit & 1) {
      permute(&w->permuted, &w->power, one_half, n);
      multiply(&w->power, &w->permuted, &w->a, n, w->unreduced);
      stride = multiply_strides(stride, one_half, n);
    }
  }
  permute(&w->permuted, &w->power, one_half, n);
}

static void from_coefficients(bits *to, const uint16_t *a, int n) {
  for (int i = 0; i < n; i += 32) {
    vec bytes = to_bytes(load(a + i) & splat(1), load(a + i + LANES) & splat(1));
    to->groups[i / 32] = (uint32_t)_mm256_movemask_epi8(shift_left(bytes, 7));
  }
}

static void to_coefficients(uint16_t *a, const bits *from, int n) {
  vec bit_to_top = _mm256_setr_epi16(-0x8000, 0x4000, 0x2000, 0x1000, 0x800, 0x400, 0x200, 0x100,
                                     0x80, 0x40, 0x20, 0x10, 8, 4, 2, 1);
  for (int i = 0; i < n; i += LANES) {
    store(a + i, shift_right(mul(splat(from->rows[i / LANES]), bit_to_top), 15));
  }
}

static int is_one(const bits *a, int n) {
  uint64_t difference = a->words[0] ^ 1;
  for (int i = 1; i <= n / 64; i++) difference |= a->words[i];
  return (int)((difference | -difference) >> 63) - 1;
}

static NOINLINE int invert(uint16_t *inverse, const uint16_t *a, int n, workspace *w) {
  from_coefficients(&w->a, a, n);
  raise_to_inverse(w, n);
  to_coefficients(inverse, &w->permuted, n);
  multiply(&w->power, &w->permuted, &w->a, n, w->unreduced);
  return is_one(&w->power, n);
}

int binary_ring_invert(uint16_t *inverse, const uint16_t *a, int n) {
  workspace w = {0};
  int invertible = invert(inverse, a, n, &w);
  wipe_spills();
  wipe(&w, sizeof w);
  return invertible;
}
