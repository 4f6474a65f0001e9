#include "jni/copies.h"
#include "org_ntrujca_avx2_Avx2Sort.h"
#include "sort/sort.h"

_Static_assert(org_ntrujca_avx2_Avx2Sort_MAX_LENGTH == SORT_MAX_LENGTH, "Java knows the limit");

JNIEXPORT void JNICALL Java_org_ntrujca_avx2_Avx2Sort_sortWords(JNIEnv *env, OWNER,
                                                                jintArray words) {
  jsize length = length_of(env, words);
  if (!require(env, length >= 0 && length <= SORT_MAX_LENGTH, "an array is null or too long")) {
    return;
  }
  copy arrays[] = {UPDATED(jint, words, length)};
  copy_in(env, arrays, COUNT(arrays));
  sort_words(arrays[0].data, length);
  copy_out(env, arrays, COUNT(arrays));
}
