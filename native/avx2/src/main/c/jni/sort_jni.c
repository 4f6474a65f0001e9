#include "jni/copies.h"
#include "org_ntrujca_avx2_Avx2Sort.h"
#include "sort/sort.h"

#define MAX_LENGTH org_ntrujca_avx2_Avx2Sort_MAX_LENGTH

JNIEXPORT void JNICALL Java_org_ntrujca_avx2_Avx2Sort_sortWords(JNIEnv *env, OWNER,
                                                                jintArray words) {
  jsize length = length_of(env, words);
  if (!require(env, length >= 0 && length <= MAX_LENGTH, "an array is null or too long")) {
    return;
  }
  copy arrays[] = {ROOMY(jint, words, length, sort_room(length), true)};
  copy_in(env, arrays, COUNT(arrays));
  sort_words(arrays[0].data, length);
  wipe_spills();
  copy_out(env, arrays, COUNT(arrays));
}
