#include "baseline/cpu.h"
#include "jni/copies.h"
#include "org_ntrujca_avx2_Avx2KeyStream.h"
#include "stream/aes256.h"
#include "stream/chacha20.h"

#define MAX_LENGTH org_ntrujca_avx2_Avx2KeyStream_MAX_LENGTH

#define METHOD(name) JNICALL Java_org_ntrujca_avx2_Avx2KeyStream_##name

static bool is_stream(JNIEnv *env, jsize length) {
  return require(env, 0 <= length && length <= MAX_LENGTH, "the stream is null or too long");
}

JNIEXPORT void METHOD(chaCha20)(JNIEnv *env, OWNER, jbyteArray key, jint nonce, jbyteArray stream) {
  jsize length = length_of(env, stream);
  if (!is_stream(env, length) || !has_length(env, key, CHACHA20_KEY_BYTES)) return;
  copy arrays[] = {OUTPUT(jbyte, stream, length), INPUT(jbyte, key, CHACHA20_KEY_BYTES)};
  copy_in(env, arrays, COUNT(arrays));
  chacha20_stream(arrays[0].data, (size_t)length, arrays[1].data, (uint32_t)nonce);
  wipe_stack(CHACHA20_STACK_SIZE);
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT jboolean METHOD(aes256)(JNIEnv *env, OWNER, jbyteArray key, jbyteArray stream) {
  jsize length = length_of(env, stream);
  if (!is_stream(env, length) || !has_length(env, key, AES256_KEY_BYTES)) return false;
  if (!cpu_has(CPU_AES)) return false;
  copy arrays[] = {OUTPUT(jbyte, stream, length), INPUT(jbyte, key, AES256_KEY_BYTES)};
  copy_in(env, arrays, COUNT(arrays));
  aes256_stream(arrays[0].data, length, arrays[1].data);
  wipe_spills();
  copy_out(env, arrays, COUNT(arrays));
  return true;
}
