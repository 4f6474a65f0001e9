#include "hash/hiding_length.h"
#include "jni/arguments.h"
#include "org_ntrujca_avx2_Avx2Hash.h"

JNIEXPORT void JNICALL Java_org_ntrujca_avx2_Avx2Hash_hashHidingLength(
    JNIEnv *env, jclass owner, jint digest_size, jbyteArray head, jint head_length, jbyteArray tail,
    jbyteArray digest) {
  (void)owner;
  const hash_function *hash = hash_of_size(env, digest_size);
  if (!hash) return;
  jsize head_size = length_of(env, head), tail_size = length_of(env, tail);
  if (!require(env, head_size >= 0 && tail_size >= 0 && head_size <= HASH_MAX_INPUT - tail_size,
               "the input of a hash is null or too long") ||
      !has_length(env, digest, digest_size)) {
    return;
  }
  pinned arrays[] = {output(digest), input(head), input(tail)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  hash_hiding_length(arrays[0].data, hash, arrays[1].data, head_size, (unsigned)head_length,
                     arrays[2].data, tail_size);
  unpin(env, arrays, COUNT(arrays));
}
