/* The places in which org.ntrujca.avx2.Shelf keeps factors, which then need no copy. */
#ifndef NTRU_JNI_SHELF_H
#define NTRU_JNI_SHELF_H

#include <stdint.h>

#include "jni/copies.h"
#include "org_ntrujca_avx2_Shelf.h"

#define NOT_SHELVED org_ntrujca_avx2_Shelf_NOWHERE

/* A factor as Java passes it. */
typedef struct {
  jbyteArray array;
  jint place;
} java_factor;

/* Checks the length of the array, and the place. */
bool is_java_factor(JNIEnv *env, java_factor factor, jsize size);

/* How many bytes fetch_factor needs. */
static inline jsize room_for(java_factor factor, jsize size) {
  return factor.place == NOT_SHELVED ? size : 0;
}

static inline jsize larger(jsize a, jsize b) { return a > b ? a : b; }

/* The factor in its place on the shelf or, if it has none, copied into the room. */
const void *fetch_factor(JNIEnv *env, java_factor factor, copy room);

#endif
