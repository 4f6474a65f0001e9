#include "jni/bridge.h"
#include "org_ntrujca_avx2_Avx2KeyStream.h"
#include "stream/chacha20.h"

JNIEXPORT void JNICALL Java_org_ntrujca_avx2_Avx2KeyStream_fill(JNIEnv *env, OWNER, jbyteArray key,
                                                                jint nonce, jbyteArray stream) {
  jsize length = length_of(env, stream);
  if (!require(env, length >= 0, "the stream is null")) return;
  if (!has_length(env, key, CHACHA20_KEY_BYTES)) return;
  pinned arrays[] = {input(key), output(stream)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  chacha20_stream(arrays[1].data, (size_t)length, arrays[0].data, (uint32_t)nonce);
  unpin(env, arrays, COUNT(arrays));
}
