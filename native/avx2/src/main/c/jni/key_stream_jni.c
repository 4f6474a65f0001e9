#include "jni/copies.h"
#include "org_ntrujca_avx2_Avx2KeyStream.h"
#include "stream/chacha20.h"

#define MAX_LENGTH org_ntrujca_avx2_Avx2KeyStream_MAX_LENGTH

JNIEXPORT void JNICALL Java_org_ntrujca_avx2_Avx2KeyStream_chaCha20(JNIEnv *env, OWNER,
                                                                    jbyteArray key, jint nonce,
                                                                    jbyteArray stream) {
  jsize length = length_of(env, stream);
  if (!require(env, length >= 0 && length <= MAX_LENGTH, "the stream is null or too long")) return;
  if (!has_length(env, key, CHACHA20_KEY_BYTES)) return;
  copy arrays[] = {OUTPUT(jbyte, stream, length), INPUT(jbyte, key, CHACHA20_KEY_BYTES)};
  copy_in(env, arrays, COUNT(arrays));
  chacha20_stream(arrays[0].data, (size_t)length, arrays[1].data, (uint32_t)nonce);
  wipe_stack(CHACHA20_STACK_SIZE);
  copy_out(env, arrays, COUNT(arrays));
}
