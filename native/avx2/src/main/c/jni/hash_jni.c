#include "hash/hash.h"
#include "jni/copies.h"
#include "org_ntrujca_avx2_Avx2Hash.h"

static bool is_hash(JNIEnv *env, const hash_function *hash) {
  return require(env, hash, "the hash is neither SHA-1 nor SHA-256");
}

JNIEXPORT void JNICALL Java_org_ntrujca_avx2_Avx2Hash_hashHidingLength(
    JNIEnv *env, OWNER, jint digest_size, jboolean extensions, jbyteArray head, jint head_length,
    jbyteArray tail, jbyteArray digest) {
  const hash_function *hash = hash_of_size(digest_size, extensions);
  if (!is_hash(env, hash) || !has_length(env, digest, digest_size)) return;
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
  wipe_stack(HASH_STACK_SIZE);
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT void JNICALL Java_org_ntrujca_avx2_Avx2Hash_counterStream(
    JNIEnv *env, OWNER, jint digest_size, jboolean extensions, jbyteArray z, jint counter_size,
    jint digests, jbyteArray stream) {
  const hash_function *hash = hash_of_size(digest_size, extensions);
  jlong size = (jlong)digests * digest_size;
  if (!is_hash(env, hash) || !has_length(env, z, digest_size) || !has_length(env, stream, size))
    return;
  if (!require(env, size <= HASH_MAX_STREAM, "the stream is too long")) return;
  if (!require(env, counter_size == 2 || counter_size == 4, "a counter has 2 or 4 bytes")) return;
  copy arrays[] = {OUTPUT(jbyte, stream, size), INPUT(jbyte, z, digest_size)};
  copy_in(env, arrays, COUNT(arrays));
  hash_counter_stream(arrays[0].data, size, hash, arrays[1].data, counter_size);
  wipe_stack(HASH_STACK_SIZE);
  copy_out(env, arrays, COUNT(arrays));
}
