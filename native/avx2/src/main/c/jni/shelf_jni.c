#include "cyclic/cyclic.h"
#include "jni/shelf.h"

#define PLACES org_ntrujca_avx2_Shelf_PLACES

/* The system gives memory only to the pages that are written. */
static _Alignas(CACHE_LINE_BITS / 8) uint16_t shelf[PLACES][CYCLIC_MAX_FACTOR_LENGTH];

static bool is_place(JNIEnv *env, jint place, jsize size) {
  return require(env, 0 <= place && place < PLACES, "the shelf has no such place") &&
         require(env, 0 <= size && size <= (jsize)sizeof *shelf, "a factor is null or too long");
}

bool is_java_factor(JNIEnv *env, java_factor factor, jsize size) {
  return has_length(env, factor.array, size) &&
         (factor.place == NOT_SHELVED || is_place(env, factor.place, size));
}

const void *fetch_factor(JNIEnv *env, java_factor factor, copy room) {
  if (factor.place != NOT_SHELVED) return shelf[factor.place];
  (*env)->GetByteArrayRegion(env, factor.array, 0, length_of(env, factor.array), room.data);
  return room.data;
}

JNIEXPORT void JNICALL Java_org_ntrujca_avx2_Shelf_put(JNIEnv *env, OWNER, jint place,
                                                       jbyteArray factor) {
  jsize size = length_of(env, factor);
  if (!is_place(env, place, size)) return;
  wipe(shelf[place], sizeof *shelf);
  (*env)->GetByteArrayRegion(env, factor, 0, size, (jbyte *)shelf[place]);
  _mm256_zeroall();
}
