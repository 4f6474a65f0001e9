#include "cyclic/cyclic.h"
#include "jni/bridge.h"
#include "org_ntrujca_avx2_CyclicArithmetic.h"
#include "sparse/sparse.h"

#define METHOD(name) JNICALL Java_org_ntrujca_avx2_CyclicArithmetic_##name

_Static_assert(SPARSE_MIN_N <= CYCLIC_MIN_N && CYCLIC_MAX_N <= SPARSE_MAX_N, "every ring expands");

static bool is_supported(JNIEnv *env, jint n) {
  return require(env, CYCLIC_MIN_N <= n && n <= CYCLIC_MAX_N, "the ring is too small or too large");
}

static bool is_factor(JNIEnv *env, jsize length, jint n) {
  return is_supported(env, n) && is_exactly(env, length, (jlong)cyclic_factor_length(n));
}

static bool are_terms(JNIEnv *env, jsize length, sparse_weights weights) {
  return require(env, (weights.first | weights.second | weights.third) >= 0,
                 "a weight is negative") &&
         is_exactly(env, length, (jlong)weights.first + weights.second + weights.third);
}

JNIEXPORT jint METHOD(factorLength)(JNIEnv *env, OWNER, jint n) {
  return is_supported(env, n) ? (jint)cyclic_factor_length(n) : 0;
}

JNIEXPORT void METHOD(prepare)(JNIEnv *env, OWNER, jint n, jshortArray a, jshortArray factor) {
  if (!is_factor(env, length_of(env, factor), n) || !has_length(env, a, n)) return;
  pinned arrays[] = {output(factor), input(a)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  cyclic_prepare(arrays[0].data, arrays[1].data, n);
  unpin(env, arrays, COUNT(arrays));
}

JNIEXPORT void METHOD(timesDense)(JNIEnv *env, OWNER, jint n, jshortArray factor,
                                  jsize factor_length, jshortArray b, jsize b_length,
                                  jshortArray product, jsize product_length) {
  if (!is_factor(env, factor_length, n) || !is_exactly(env, b_length, n) ||
      !is_exactly(env, product_length, n))
    return;
  pinned arrays[] = {output(product), input(factor), input(b)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  cyclic_times(arrays[0].data, arrays[1].data, arrays[2].data, n);
  unpin(env, arrays, COUNT(arrays));
}

JNIEXPORT void METHOD(timesSparse)(JNIEnv *env, OWNER, jint n, jshortArray factor,
                                   jsize factor_length, jshortArray terms, jsize terms_length,
                                   jint first, jint second, jint third, jshortArray product,
                                   jsize product_length) {
  sparse_weights weights = {first, second, third};
  if (!is_factor(env, factor_length, n) || !are_terms(env, terms_length, weights) ||
      !is_exactly(env, product_length, n))
    return;
  pinned arrays[] = {output(product), input(factor), input(terms)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  cyclic_times_sparse(arrays[0].data, arrays[1].data, arrays[2].data, weights, n);
  unpin(env, arrays, COUNT(arrays));
}

JNIEXPORT void METHOD(product)(JNIEnv *env, OWNER, jint n, jshortArray a, jshortArray b,
                               jshortArray product) {
  if (!is_supported(env, n) || !has_length(env, a, n) || !has_length(env, b, n) ||
      !has_length(env, product, n))
    return;
  pinned arrays[] = {output(product), input(a), input(b)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  cyclic_multiply(arrays[0].data, arrays[1].data, arrays[2].data, n);
  unpin(env, arrays, COUNT(arrays));
}

JNIEXPORT jint METHOD(inverse)(JNIEnv *env, OWNER, jint n, jshortArray a, jshortArray inverse) {
  if (!is_supported(env, n) || !has_length(env, a, n) || !has_length(env, inverse, n)) return 0;
  pinned arrays[] = {output(inverse), input(a)};
  if (!pin(env, arrays, COUNT(arrays))) return 0;
  int invertible = cyclic_invert(arrays[0].data, arrays[1].data, n);
  unpin(env, arrays, COUNT(arrays));
  return invertible;
}

JNIEXPORT void METHOD(expansion)(JNIEnv *env, OWNER, jint n, jshortArray terms, jint first,
                                 jint second, jint third, jshortArray element) {
  sparse_weights weights = {first, second, third};
  if (!is_supported(env, n) || !are_terms(env, length_of(env, terms), weights) ||
      !has_length(env, element, n))
    return;
  pinned arrays[] = {output(element), input(terms)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  sparse_expand(arrays[0].data, arrays[1].data, weights, n);
  cyclic_reduce(arrays[0].data, n);
  unpin(env, arrays, COUNT(arrays));
}
