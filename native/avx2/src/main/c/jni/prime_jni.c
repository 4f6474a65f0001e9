#include "jni/copies.h"
#include "org_ntrujca_avx2_PrimeArithmetic.h"
#include "prime/prime_inverse.h"
#include "prime/prime_product.h"
#include "prime/prime_sparse.h"

#define METHOD(name) JNICALL Java_org_ntrujca_avx2_PrimeArithmetic_##name

static bool is_supported(JNIEnv *env, prime_ring ring) {
  return require(env, prime_ring_is_supported(ring), "the native kernel has no such ring");
}

static bool is_factor(JNIEnv *env, jbyteArray factor, prime_ring ring) {
  return is_supported(env, ring) && has_length(env, factor, prime_factor_size(ring));
}

JNIEXPORT jint METHOD(factorSize)(JNIEnv *env, OWNER, jint n, jint q, jboolean trinomial) {
  prime_ring ring = {n, q, trinomial};
  return is_supported(env, ring) ? prime_factor_size(ring) : 0;
}

JNIEXPORT void METHOD(prepare)(JNIEnv *env, OWNER, jint n, jint q, jboolean trinomial,
                               jshortArray a, jbyteArray factor) {
  prime_ring ring = {n, q, trinomial};
  if (!is_factor(env, factor, ring) || !has_length(env, a, n)) return;
  copy arrays[] = {OUTPUT(jbyte, factor, prime_factor_size(ring)), INPUT(jshort, a, n)};
  copy_in(env, arrays, COUNT(arrays));
  prime_prepare(arrays[0].data, arrays[1].data, ring);
  wipe_stack(prime_stack_size(ring));
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT void METHOD(times)(JNIEnv *env, OWNER, jint n, jint q, jboolean trinomial,
                             jbyteArray factor, jshortArray b, jboolean trits,
                             jshortArray product) {
  prime_ring ring = {n, q, trinomial};
  if (!is_factor(env, factor, ring)) return;
  if (!has_length(env, b, n) || !has_length(env, product, n)) return;
  copy arrays[] = {OUTPUT(jshort, product, n), INPUT(jbyte, factor, prime_factor_size(ring)),
                   INPUT(jshort, b, n)};
  copy_in(env, arrays, COUNT(arrays));
  prime_times(arrays[0].data, arrays[1].data, arrays[2].data, trits, ring);
  wipe_stack(prime_stack_size(ring));
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT void METHOD(multiply)(JNIEnv *env, OWNER, jint n, jint q, jboolean trinomial,
                                jshortArray a, jshortArray b, jboolean trits, jshortArray product) {
  prime_ring ring = {n, q, trinomial};
  if (!is_supported(env, ring)) return;
  if (!has_length(env, a, n) || !has_length(env, b, n) || !has_length(env, product, n)) return;
  copy arrays[] = {OUTPUT(jshort, product, n), INPUT(jshort, a, n), INPUT(jshort, b, n)};
  copy_in(env, arrays, COUNT(arrays));
  prime_multiply(arrays[0].data, arrays[1].data, arrays[2].data, trits, ring);
  wipe_stack(prime_stack_size(ring) + prime_factor_size(ring));
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT jint METHOD(invert)(JNIEnv *env, OWNER, jint n, jint q, jboolean trinomial, jshortArray a,
                              jshortArray inverse) {
  prime_ring ring = {n, q, trinomial};
  if (!is_supported(env, ring) || !has_length(env, a, n) || !has_length(env, inverse, n)) return 0;
  copy arrays[] = {OUTPUT(jshort, inverse, n), INPUT(jshort, a, n)};
  copy_in(env, arrays, COUNT(arrays));
  volatile jint invertible = q == 3 ? ternary_invert(arrays[0].data, arrays[1].data, ring)
                                    : prime_invert(arrays[0].data, arrays[1].data, ring);
  copy_out(env, arrays, COUNT(arrays));
  return hand_over(&invertible);
}

JNIEXPORT void METHOD(expand)(JNIEnv *env, OWNER, jint n, jint q, jboolean trinomial,
                              jshortArray terms, jint first, jint second, jint third,
                              jshortArray element) {
  prime_ring ring = {n, q, trinomial};
  sparse_weights weights = {first, second, third};
  if (!is_supported(env, ring)) return;
  if (!require(env, prime_weights_are_supported(weights, ring),
               "the ring has no sparse polynomials of these weights")) {
    return;
  }
  if (!has_length(env, terms, first + second + third) || !has_length(env, element, n)) return;
  copy arrays[] = {OUTPUT(jshort, element, n), INPUT(jshort, terms, first + second + third)};
  copy_in(env, arrays, COUNT(arrays));
  prime_expand(arrays[0].data, arrays[1].data, weights, ring);
  copy_out(env, arrays, COUNT(arrays));
}
