/* The checks that the conversions, the hash and the generator share. As in bridge.h, they throw. */
#ifndef NTRU_JNI_ARGUMENTS_H
#define NTRU_JNI_ARGUMENTS_H

#include "convert/convert.h"
#include "hash/compression.h"
#include "jni/bridge.h"

static inline bool within(JNIEnv *env, jlong value, int least, int most, const char *complaint) {
  return require(env, value >= least && value <= most, complaint);
}

static inline bool is_count(JNIEnv *env, jlong count, int least) {
  return within(env, count, least, CONVERT_MAX_COUNT, "an array is null or a count out of range");
}

static inline bool is_width(JNIEnv *env, jint width, int most) {
  return within(env, width, 1, most, "a width is out of range");
}

static inline bool is_sign(JNIEnv *env, jint sign) {
  return require(env, sign == 1 || sign == -1, "the sign is neither 1 nor -1");
}

static inline bool is_draw(JNIEnv *env, jint candidates, jint width, jint n,
                           const int weights[CONVERT_PARTS], jshortArray terms) {
  jlong total = (jlong)weights[0] + weights[1] + weights[2];
  return is_count(env, candidates, 0) && is_count(env, total, 0) && is_width(env, width, 16) &&
         require(env, (weights[0] | weights[1] | weights[2]) >= 0, "a weight is negative") &&
         require(env, n >= 1 && n <= CONVERT_MAX_N && n < 1 << width, "n is out of range") &&
         has_length(env, terms, total);
}

/* The hash with digests of that size, or NULL. */
static inline const hash_function *hash_of_size(JNIEnv *env, jint size) {
  const hash_function *hash = size == HASH_SHA1.digest_size ? &HASH_SHA1 : &HASH_SHA256;
  return require(env, size == hash->digest_size, "the hash is neither SHA-1 nor SHA-256") ? hash
                                                                                          : 0;
}

#endif
