#include "hash/counter_stream.h"
#include "hash/hiding_length.h"
#include "jni/copies.h"
#include "org_ntrujca_avx2_Avx2Hash.h"

/* The hash with digests of that size, or NULL. */
static const hash_function *hash_of_size(JNIEnv *env, jint size) {
  const hash_function *hash = size == HASH_SHA1.digest_size ? &HASH_SHA1 : &HASH_SHA256;
  return require(env, size == hash->digest_size, "the hash is neither SHA-1 nor SHA-256") ? hash
                                                                                          : 0;
}

JNIEXPORT void JNICALL Java_org_ntrujca_avx2_Avx2Hash_hashHidingLength(
    JNIEnv *env, OWNER, jint digest_size, jbyteArray head, jint head_length, jbyteArray tail,
    jbyteArray digest) {
  const hash_function *hash = hash_of_size(env, digest_size);
  if (!hash || !has_length(env, digest, digest_size)) return;
  jsize head_size = length_of(env, head), tail_size = length_of(env, tail);
  if (!require(env, head_size >= 0 && tail_size >= 0 && head_size <= HASH_MAX_INPUT - tail_size,
               "the input of a hash is null or too long")) {
    return;
  }
  copy arrays[] = {OUTPUT(jbyte, digest, digest_size), INPUT(jbyte, head, head_size),
                   INPUT(jbyte, tail, tail_size)};
  copy_in(env, arrays, COUNT(arrays));
  hash_hiding_length(arrays[0].data, hash, arrays[1].data, head_size, (unsigned)head_length,
                     arrays[2].data, tail_size);
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT void JNICALL Java_org_ntrujca_avx2_Avx2Hash_counterStream(JNIEnv *env, OWNER,
                                                                    jint digest_size, jbyteArray z,
                                                                    jint counter_size, jint digests,
                                                                    jbyteArray stream) {
  const hash_function *hash = hash_of_size(env, digest_size);
  jlong size = (jlong)digests * digest_size;
  if (!hash || !has_length(env, z, digest_size) || !has_length(env, stream, size)) return;
  if (!require(env, size <= HASH_MAX_STREAM, "the stream is too long")) return;
  if (!require(env, counter_size == 2 || counter_size == 4, "a counter has 2 or 4 bytes")) return;
  copy arrays[] = {OUTPUT(jbyte, stream, size), INPUT(jbyte, z, digest_size)};
  copy_in(env, arrays, COUNT(arrays));
  hash_counter_stream(arrays[0].data, digests, hash, arrays[1].data, counter_size);
  copy_out(env, arrays, COUNT(arrays));
}
