#include "hash/hiding_length.h"
#include "jni/bridge.h"
#include "org_ntrujca_avx2_Avx2Hash.h"

/* The hash with digests of that size, or NULL. */
static const hash_function *hash_of_size(JNIEnv *env, jint size) {
  const hash_function *hash = size == HASH_SHA1.digest_size ? &HASH_SHA1 : &HASH_SHA256;
  return require(env, size == hash->digest_size, "the hash is neither SHA-1 nor SHA-256") ? hash
                                                                                          : 0;
}

JNIEXPORT void JNICALL Java_org_ntrujca_avx2_Avx2Hash_hashHidingLength(
    JNIEnv *env, OWNER, jint digest_size, jbyteArray head, jsize head_size, jint head_length,
    jbyteArray tail, jsize tail_size, jbyteArray digest, jsize digest_length) {
  const hash_function *hash = hash_of_size(env, digest_size);
  if (!hash) return;
  if (!require(env, head_size >= 0 && tail_size >= 0 && head_size <= HASH_MAX_INPUT - tail_size,
               "the input of a hash is null or too long") ||
      !is_exactly(env, digest_length, digest_size)) {
    return;
  }
  pinned arrays[] = {output(digest), input(head), input(tail)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  hash_hiding_length(arrays[0].data, hash, arrays[1].data, head_size, (unsigned)head_length,
                     arrays[2].data, tail_size);
  unpin(env, arrays, COUNT(arrays));
}
