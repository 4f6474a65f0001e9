/*
 * Calls every entry point of the library. Each line of the input is one workload: the numbers of
 * the struct below, in order.
 */
#include <stdio.h>
#include <stdlib.h>

#include "convert/convert.h"
#include "cyclic/cyclic.h"
#include "fake_jvm.h"
#include "ntrukem/ntru_kem.h"
#include "org_ntrujca_avx2_Avx2Conversions.h"
#include "org_ntrujca_avx2_Avx2Hash.h"
#include "org_ntrujca_avx2_Avx2KeyStream.h"
#include "org_ntrujca_avx2_Avx2NtruKem.h"
#include "org_ntrujca_avx2_Avx2Sntrup.h"
#include "org_ntrujca_avx2_Avx2Sort.h"
#include "org_ntrujca_avx2_Avx2Sves.h"
#include "org_ntrujca_avx2_CyclicArithmetic.h"
#include "org_ntrujca_avx2_Library.h"
#include "org_ntrujca_avx2_PrimeArithmetic.h"
#include "org_ntrujca_avx2_Shelf.h"
#include "prime/prime_ring.h"
#include "sntrup/sntrup.h"
#include "stream/aes256.h"
#include "stream/chacha20.h"
#include "sves/sves.h"

#define SHA1_BYTES 20
#define SHA256_BYTES 32
#define NOWHERE org_ntrujca_avx2_Shelf_NOWHERE
#define LAST_PLACE (org_ntrujca_avx2_Shelf_PLACES - 1)

typedef struct {
  int n, q, trinomial;
  int first, second, third; /* the weights of a sparse polynomial */
  int candidates, width;    /* from which its positions are drawn */
  int mask_bytes;
  int head, tail; /* the sizes of a seed's two parts */
} workload;

static bool read_workload(workload *w) {
  return scanf("%d %d %d %d %d %d %d %d %d %d %d", &w->n, &w->q, &w->trinomial, &w->first,
               &w->second, &w->third, &w->candidates, &w->width, &w->mask_bytes, &w->head,
               &w->tail) == sizeof *w / sizeof(int);
}

static jshortArray terms(workload w) { return shorts(w.first + w.second + w.third); }

static void cyclic_arithmetic(workload w) {
  int n = w.n;
  jbyteArray factor = bytes(reveal(CALL(CyclicArithmetic_factorSize, n, w.q)));
  CALL(CyclicArithmetic_prepare, n, w.q, shorts(n), factor);
  CALL(CyclicArithmetic_timesDense, n, w.q, factor, shorts(n), shorts(n));
  CALL(CyclicArithmetic_timesSparse, n, w.q, factor, terms(w), w.first, w.second, w.third,
       shorts(n));
  CALL(CyclicArithmetic_product, n, w.q, shorts(n), shorts(n), shorts(n));
  CALL(CyclicArithmetic_expansion, n, w.q, terms(w), w.first, w.second, w.third, shorts(n));
  reveal(CALL(CyclicArithmetic_inverse, n, w.q, shorts(n), shorts(n)));
}

static void prime_arithmetic(workload w, int q) {
  int n = w.n;
  jboolean shape = (jboolean)w.trinomial;
  jbyteArray factor = bytes(reveal(CALL(PrimeArithmetic_factorSize, n, q, shape)));
  CALL(PrimeArithmetic_prepare, n, q, shape, shorts(n), factor);
  for (jboolean trits = 0; trits <= 1; trits++) {
    CALL(PrimeArithmetic_times, n, q, shape, factor, shorts(n), trits, shorts(n));
  }
  CALL(PrimeArithmetic_multiply, n, q, shape, shorts(n), shorts(n), n % 2, shorts(n));
  CALL(PrimeArithmetic_expand, n, q, shape, terms(w), w.first, w.second, w.third, shorts(n));
  reveal(CALL(PrimeArithmetic_invert, n, q, shape, shorts(n), shorts(n)));
}

static void conversions(workload w) {
  int n = w.n, block = packed_size((n - 1) / 2, 3);
  for (int width = 1; width <= 15; width++) {
    CALL(Avx2Conversions_pack, shorts(n), width, bytes(packed_size(n, width)));
    CALL(Avx2Conversions_unpack, bytes(packed_size(n, width)), width, shorts(n));
  }
  reveal(CALL(Avx2Conversions_draw, bytes(packed_size(w.candidates, w.width)), w.candidates,
              w.width, n, w.first, w.second, w.third, terms(w)));
  reveal(CALL(Avx2Conversions_addMask, bytes(w.mask_bytes), w.mask_bytes, 1, shorts(n)));
  reveal(CALL(Avx2Conversions_addMask, bytes(w.mask_bytes), w.mask_bytes, -1, shorts(n)));
  CALL(Avx2Conversions_bitsToTrits, bytes(block), shorts(n));
  reveal(CALL(Avx2Conversions_tritsToBits, shorts(n), bytes(block)));
  CALL(Avx2Conversions_centreModulo3, shorts(n), w.q, shorts(n));
  reveal(CALL(Avx2Conversions_countRarest, shorts(n)));
  reveal(CALL(Avx2Conversions_equal, shorts(n), shorts(n)));
}

static void hash(workload w, int digest_size, jboolean extensions) {
  /* No caller passes the last two, but a secret length cannot be checked. */
  const int lengths[] = {0, w.head / 2, w.head, -1, w.head + 1000};
  for (size_t i = 0; i < sizeof lengths / sizeof lengths[0]; i++) {
    CALL(Avx2Hash_hashHidingLength, digest_size, extensions, bytes(w.head), secret(lengths[i]),
         bytes(w.tail), bytes(digest_size));
  }
  int digests = w.mask_bytes / digest_size;
  CALL(Avx2Hash_counterStream, digest_size, extensions, bytes(digest_size), w.n % 2 ? 4 : 2,
       digests, bytes(digests * digest_size));
}

/* Puts a factor in that place, if it is one. */
static jbyteArray factor_at(int place, int size) {
  jbyteArray factor = bytes(size);
  if (place != NOWHERE) CALL(Shelf_put, place, factor);
  return factor;
}

/* A seed's tail is the salt and the prefix. Sizes that fit no set are passed over. */
static void whole_sves(workload w, jboolean extensions) {
  sves_set set = {.n = w.n,
                  .weights = {w.first, w.second, w.third},
                  .dm0 = w.n / 4,
                  .salt_size = w.tail / 2 % 64,
                  .prefix_size = (w.tail + 1) / 2 % 64,
                  .candidates = w.candidates,
                  .candidate_bits = w.width,
                  .mask_size = w.mask_bytes,
                  .digest_size = w.width % 2 ? SHA256_BYTES : SHA1_BYTES,
                  .may_use_extensions = extensions};
  int longest = sves_longest_message(&set);
  if (w.n % 2 == 0 || w.n > CYCLIC_MAX_N || longest < 0 || longest > UINT8_MAX) return;
  if (w.first + w.second + w.third > 1024 || packed_size(w.candidates, w.width) > 2048) return;
  jintArray numbers = public_ints(&set, sizeof set / sizeof(int));
  int h_at = extensions ? 0 : NOWHERE, f_at = extensions ? LAST_PLACE : NOWHERE;
  int size = reveal(CALL(CyclicArithmetic_factorSize, w.n, w.q));
  jbyteArray h = factor_at(h_at, size), f = factor_at(f_at, size), prefix = bytes(set.prefix_size);
  jbyteArray block = bytes(sves_block_size(&set)), ciphertext = bytes(sves_ciphertext_size(&set));
  reveal(CALL(Avx2Sves_encrypt, numbers, h, h_at, prefix, block, extensions * longest, ciphertext));
  reveal(CALL(Avx2Sves_decrypt, numbers, f, f_at, h, h_at, prefix, ciphertext, block));
}

static void whole_sntrup(workload w) {
  sntrup_set set;
  int p = w.n, q = w.q, weight = w.third;
  if (p < PRIME_MIN_N || p > PRIME_MAX_N || q % 6 != 1) return;
  mixed_radix_plan(&set.rounded, p, (q + 2) / 3);
  int size = reveal(CALL(PrimeArithmetic_factorSize, p, q, true));
  int v_size = reveal(CALL(PrimeArithmetic_factorSize, p, 3, true));
  for (int shelved = 0; shelved <= 1; shelved++) {
    int f_at = shelved ? 0 : NOWHERE, v_at = shelved ? 1 : NOWHERE;
    int h_at = shelved ? LAST_PLACE : NOWHERE;
    jbyteArray f = factor_at(f_at, size), v = factor_at(v_at, v_size), h = factor_at(h_at, size);
    jbyteArray hash = bytes(SNTRUP_HASH_SIZE), ciphertext = bytes(sntrup_ciphertext_size(&set));
    CALL(Avx2Sntrup_encapsulate, p, q, weight, h, h_at, hash, bytes(4 * p), ciphertext,
         bytes(SNTRUP_HASH_SIZE));
    CALL(Avx2Sntrup_decapsulate, p, q, weight, f, f_at, v, v_at, h, h_at, hash,
         bytes(SNTRUP_HASH_SIZE), ciphertext, bytes(SNTRUP_HASH_SIZE));
  }
}

/* Both variants, each with its factors on the shelf and off it. */
static void whole_ntru_kem(workload w) {
  int n = w.n, q = w.q;
  if (!cyclic_is_supported(n, q) || n > NTRU_KEM_MAX_N || n % 4 != 1) return;
  int size = reveal(CALL(CyclicArithmetic_factorSize, n, q));
  int v_size = reveal(CALL(PrimeArithmetic_factorSize, n, 3, false));
  for (int i = 0; i < (q <= CYCLIC_MAX_FAST_Q ? 4 : 2); i++) {
    ntru_kem_set set = {n, q, i / 2 ? n / 3 : 0};
    int f_at = i % 2 ? 0 : NOWHERE, v_at = i % 2 ? 1 : NOWHERE, e_at = i % 2 ? LAST_PLACE : NOWHERE;
    jbyteArray f = factor_at(f_at, size), v = factor_at(v_at, v_size), e = factor_at(e_at, size);
    jbyteArray ciphertext = bytes(ntru_kem_ciphertext_size(set));
    CALL(Avx2NtruKem_encapsulate, n, q, set.w, e, e_at, bytes(ntru_kem_random_size(set)),
         ciphertext, bytes(NTRU_KEM_SECRET_SIZE));
    CALL(Avx2NtruKem_decapsulate, n, q, set.w, f, f_at, v, v_at, e, e_at,
         bytes(NTRU_KEM_SECRET_SIZE), ciphertext, bytes(NTRU_KEM_SECRET_SIZE));
  }
}

static void exercise(workload w) {
  if (cyclic_is_supported(w.n, w.q)) cyclic_arithmetic(w);
  if (w.n >= PRIME_MIN_N && w.n <= PRIME_MAX_N) {
    if (w.q % 2 != 0) prime_arithmetic(w, w.q);
    prime_arithmetic(w, 3);
  }
  conversions(w);
  for (jboolean extensions = 0; extensions <= 1; extensions++) {
    hash(w, SHA1_BYTES, extensions);
    hash(w, SHA256_BYTES, extensions);
    if (w.q == SVES_Q && w.n >= CYCLIC_MIN_N) whole_sves(w, extensions);
  }
  if (w.trinomial) whole_sntrup(w);
  whole_ntru_kem(w);
  CALL(Avx2KeyStream_aes256, bytes(AES256_KEY_BYTES), bytes(4 * w.n + w.width % 4));
  CALL(Avx2Sort_sortWords, ints(w.n));
  CALL(Avx2KeyStream_chaCha20, bytes(CHACHA20_KEY_BYTES), 0, bytes(w.n));
  CALL(Avx2KeyStream_chaCha20, bytes(CHACHA20_KEY_BYTES), 1, bytes(4 * w.n));
}

int main(void) {
  if (!CALL(Library_version) || CALL(Library_missingCpuFeature)) return EXIT_FAILURE;
  for (workload w; read_workload(&w); free_arrays()) exercise(w);
  print_checksums();
  return feof(stdin) ? EXIT_SUCCESS : EXIT_FAILURE;
}
