#include "convert/generate.h"
#include "jni/arguments.h"
#include "org_ntrujca_avx2_Avx2Generator.h"

#define METHOD(name) JNICALL Java_org_ntrujca_avx2_Avx2Generator_##name
#define OWNER __attribute__((unused)) jclass owner

static bool is_stream(JNIEnv *env, generator g, jint length) {
  return g.hash &&
         within(env, g.counter_bytes, 1, HASH_STREAM_MAX_COUNTER_BYTES, "no such counter") &&
         within(env, length, 0, HASH_STREAM_MAX_LENGTH, "the stream is too long");
}

JNIEXPORT jboolean METHOD(hasShaExtensions)(__attribute__((unused)) JNIEnv *env, OWNER) {
  return cpu_has_sha();
}

JNIEXPORT jint METHOD(draw)(JNIEnv *env, OWNER, jint digest_size, jint counter_bytes, jbyteArray z,
                            jint candidates, jint width, jint n, jint first, jint second,
                            jint third, jshortArray terms) {
  const int weights[CONVERT_PARTS] = {first, second, third};
  if (!is_draw(env, candidates, width, n, weights, terms)) return 0;
  generator g = {hash_of_size(env, digest_size), counter_bytes};
  if (!is_stream(env, g, packed_size(candidates, width)) || !has_length(env, z, digest_size)) {
    return 0;
  }
  pinned arrays[] = {output(terms), input(z)};
  if (!pin(env, arrays, COUNT(arrays))) return 0;
  int enough = generate_positions(arrays[0].data, weights, n, g, arrays[1].data, candidates, width);
  unpin(env, arrays, COUNT(arrays));
  return enough;
}

JNIEXPORT jint METHOD(mask)(JNIEnv *env, OWNER, jint digest_size, jint counter_bytes,
                            jbyteArray seed, jint count, jint sign, jshortArray trits) {
  jsize n = length_of(env, trits), seed_size = length_of(env, seed);
  if (!is_count(env, n, 0) || !is_count(env, seed_size, 0) || !is_sign(env, sign)) return 0;
  generator g = {hash_of_size(env, digest_size), counter_bytes};
  if (!is_stream(env, g, count) || !is_count(env, count, 0)) return 0;
  pinned arrays[] = {output(trits), input(seed)};
  if (!pin(env, arrays, COUNT(arrays))) return 0;
  int enough = generate_mask(arrays[0].data, n, sign, g, arrays[1].data, seed_size, count);
  unpin(env, arrays, COUNT(arrays));
  return enough;
}
