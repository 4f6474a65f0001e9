#include "jni/bridge.h"
#include "org_ntrujca_avx2_PrimeArithmetic.h"
#include "prime/ntt.h"
#include "prime/prime_inverse.h"
#include "prime/prime_product.h"
#include "prime/prime_sparse.h"

#define METHOD(name) JNICALL Java_org_ntrujca_avx2_PrimeArithmetic_##name

static bool is_supported(JNIEnv *env, prime_ring ring) {
  return require(env, prime_ring_is_supported(ring), "the native kernel has no such ring");
}

JNIEXPORT void METHOD(initialise)(JNIEnv *env, OWNER) {
  (void)env;
  ntt_initialise();
}

JNIEXPORT jint METHOD(factorLength)(JNIEnv *env, OWNER, jint n, jint q, jboolean trinomial) {
  prime_ring ring = {n, q, trinomial};
  return is_supported(env, ring) ? prime_factor_length(ring) : 0;
}

JNIEXPORT void METHOD(prepare)(JNIEnv *env, OWNER, jint n, jint q, jboolean trinomial,
                               jshortArray a, jshortArray factor) {
  prime_ring ring = {n, q, trinomial};
  if (!is_supported(env, ring) || !has_length(env, a, n)) return;
  if (!has_length(env, factor, prime_factor_length(ring))) return;
  pinned arrays[] = {input(a), output(factor)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  prime_prepare(arrays[1].data, arrays[0].data, ring);
  unpin(env, arrays, COUNT(arrays));
}

JNIEXPORT void METHOD(times)(JNIEnv *env, OWNER, jint n, jint q, jboolean trinomial,
                             jshortArray factor, jshortArray b, jshortArray product) {
  prime_ring ring = {n, q, trinomial};
  if (!is_supported(env, ring) || !has_length(env, factor, prime_factor_length(ring))) return;
  if (!has_length(env, b, n) || !has_length(env, product, n)) return;
  pinned arrays[] = {input(factor), input(b), output(product)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  prime_times(arrays[2].data, arrays[0].data, arrays[1].data, ring);
  unpin(env, arrays, COUNT(arrays));
}

JNIEXPORT void METHOD(multiply)(JNIEnv *env, OWNER, jint n, jint q, jboolean trinomial,
                                jshortArray a, jshortArray b, jshortArray product) {
  prime_ring ring = {n, q, trinomial};
  if (!is_supported(env, ring)) return;
  if (!has_length(env, a, n) || !has_length(env, b, n) || !has_length(env, product, n)) return;
  pinned arrays[] = {input(a), input(b), output(product)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  prime_multiply(arrays[2].data, arrays[0].data, arrays[1].data, ring);
  unpin(env, arrays, COUNT(arrays));
}

JNIEXPORT jint METHOD(invert)(JNIEnv *env, OWNER, jint n, jint q, jboolean trinomial, jshortArray a,
                              jshortArray inverse) {
  prime_ring ring = {n, q, trinomial};
  if (!is_supported(env, ring) || !has_length(env, a, n) || !has_length(env, inverse, n)) return 0;
  pinned arrays[] = {input(a), output(inverse)};
  if (!pin(env, arrays, COUNT(arrays))) return 0;
  int invertible = q == 3 ? ternary_invert(arrays[1].data, arrays[0].data, ring)
                          : prime_invert(arrays[1].data, arrays[0].data, ring);
  unpin(env, arrays, COUNT(arrays));
  return invertible;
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
  pinned arrays[] = {input(terms), output(element)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  prime_expand(arrays[1].data, arrays[0].data, weights, ring);
  unpin(env, arrays, COUNT(arrays));
}
