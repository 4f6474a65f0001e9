#include "cyclic/cyclic.h"
#include "jni/copies.h"
#include "org_ntrujca_avx2_CyclicArithmetic.h"
#include "sparse/sparse.h"

#define METHOD(name) JNICALL Java_org_ntrujca_avx2_CyclicArithmetic_##name

_Static_assert(SPARSE_MIN_N <= CYCLIC_MIN_N && CYCLIC_MAX_N <= SPARSE_MAX_N, "every ring expands");

static bool is_supported(JNIEnv *env, jint n, jint q) {
  return require(env, cyclic_is_supported(n, q), "the native kernel has no such ring");
}

static bool is_factor(JNIEnv *env, jbyteArray factor, jint n, jint q) {
  return is_supported(env, n, q) && has_length(env, factor, cyclic_factor_size(n));
}

static bool is_weight(JNIEnv *env, jint weight, jint n) {
  return require(env, 0 <= weight && weight <= n, "a weight is out of range");
}

static bool are_terms(JNIEnv *env, jshortArray terms, sparse_weights w, jint n) {
  return is_weight(env, w.first, n) && is_weight(env, w.second, n) && is_weight(env, w.third, n) &&
         has_length(env, terms, w.first + w.second + w.third);
}

JNIEXPORT jint METHOD(factorSize)(JNIEnv *env, OWNER, jint n, jint q) {
  return is_supported(env, n, q) ? cyclic_factor_size(n) : 0;
}

JNIEXPORT void METHOD(prepare)(JNIEnv *env, OWNER, jint n, jint q, jshortArray a,
                               jbyteArray factor) {
  if (!is_factor(env, factor, n, q) || !has_length(env, a, n)) return;
  copy arrays[] = {OUTPUT(jbyte, factor, cyclic_factor_size(n)), INPUT(jshort, a, n)};
  copy_in(env, arrays, COUNT(arrays));
  cyclic_prepare(arrays[0].data, arrays[1].data, n, q);
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT void METHOD(timesDense)(JNIEnv *env, OWNER, jint n, jint q, jbyteArray factor,
                                  jshortArray b, jshortArray product) {
  if (!is_factor(env, factor, n, q) || !has_length(env, b, n) || !has_length(env, product, n))
    return;
  copy arrays[] = {OUTPUT(jshort, product, n), INPUT(jbyte, factor, cyclic_factor_size(n)),
                   INPUT(jshort, b, n)};
  copy_in(env, arrays, COUNT(arrays));
  cyclic_times(arrays[0].data, arrays[1].data, arrays[2].data, n, q);
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT void METHOD(timesSparse)(JNIEnv *env, OWNER, jint n, jint q, jbyteArray factor,
                                   jshortArray terms, jint first, jint second, jint third,
                                   jshortArray product) {
  sparse_weights weights = {first, second, third};
  if (!is_factor(env, factor, n, q) || !are_terms(env, terms, weights, n)) return;
  if (!has_length(env, product, n)) return;
  copy arrays[] = {OUTPUT(jshort, product, n), INPUT(jbyte, factor, cyclic_factor_size(n)),
                   INPUT(jshort, terms, first + second + third)};
  copy_in(env, arrays, COUNT(arrays));
  cyclic_times_sparse(arrays[0].data, arrays[1].data, arrays[2].data, weights, n, q);
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT void METHOD(product)(JNIEnv *env, OWNER, jint n, jint q, jshortArray a, jshortArray b,
                               jshortArray product) {
  if (!is_supported(env, n, q)) return;
  if (!has_length(env, a, n) || !has_length(env, b, n) || !has_length(env, product, n)) return;
  copy arrays[] = {OUTPUT(jshort, product, n), INPUT(jshort, a, n), INPUT(jshort, b, n)};
  copy_in(env, arrays, COUNT(arrays));
  cyclic_multiply(arrays[0].data, arrays[1].data, arrays[2].data, n, q);
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT jint METHOD(inverse)(JNIEnv *env, OWNER, jint n, jint q, jshortArray a,
                               jshortArray inverse) {
  if (!is_supported(env, n, q) || !has_length(env, a, n) || !has_length(env, inverse, n)) return 0;
  copy arrays[] = {OUTPUT(jshort, inverse, n), INPUT(jshort, a, n)};
  copy_in(env, arrays, COUNT(arrays));
  volatile jint invertible = cyclic_invert(arrays[0].data, arrays[1].data, n, q);
  copy_out(env, arrays, COUNT(arrays));
  return hand_over(&invertible);
}

JNIEXPORT void METHOD(expansion)(JNIEnv *env, OWNER, jint n, jint q, jshortArray terms, jint first,
                                 jint second, jint third, jshortArray element) {
  sparse_weights weights = {first, second, third};
  if (!is_supported(env, n, q) || !are_terms(env, terms, weights, n)) return;
  if (!has_length(env, element, n)) return;
  copy arrays[] = {OUTPUT(jshort, element, n), INPUT(jshort, terms, first + second + third)};
  copy_in(env, arrays, COUNT(arrays));
  sparse_expand(arrays[0].data, arrays[1].data, weights, n);
  cyclic_reduce(arrays[0].data, n, q);
  copy_out(env, arrays, COUNT(arrays));
}
