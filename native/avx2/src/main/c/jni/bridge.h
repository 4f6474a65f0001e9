/*
 * How a native method reaches Java's arrays: check, pin, compute, unpin.
 *
 *   if (!has_length(env, a, n) || !has_length(env, sum, n)) return;
 *   pinned arrays[] = {input(a), output(sum)};
 *   if (!pin(env, arrays, COUNT(arrays))) return;
 *   accumulate(arrays[1].data, arrays[0].data, n);
 *   unpin(env, arrays, COUNT(arrays));
 *
 * Whatever returns false has thrown. No JNI call is allowed between pin and unpin. Pinned data is
 * aligned to 8 bytes at best, and another thread may change it at any time.
 */
#ifndef NTRU_JNI_BRIDGE_H
#define NTRU_JNI_BRIDGE_H

#include <jni.h>
#include <stdbool.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* The second parameter of a native method: its class or object, which none of them uses. */
#define OWNER __attribute__((unused)) jobject owner

/* Throws IllegalArgumentException unless the condition holds. */
static inline bool require(JNIEnv *env, bool condition, const char *complaint) {
  if (__builtin_expect(!condition, 0)) {
    jclass type = (*env)->FindClass(env, "java/lang/IllegalArgumentException");
    if (type) (*env)->ThrowNew(env, type, complaint);
  }
  return condition;
}

/*
 * -1 for null. Each call enters the JVM, so the methods of encryption and decryption are given
 * this number after each array instead: see Lengths.java.
 */
static inline jsize length_of(JNIEnv *env, jarray array) {
  return array ? (*env)->GetArrayLength(env, array) : -1;
}

static inline bool is_exactly(JNIEnv *env, jsize length, jlong wanted) {
  return require(env, wanted >= 0 && length == wanted, "an array is null or has the wrong length");
}

static inline bool is_at_least(JNIEnv *env, jsize length, jlong wanted) {
  return require(env, wanted >= 0 && length >= wanted, "an array is null or too short");
}

static inline bool has_length(JNIEnv *env, jarray array, jlong wanted) {
  return is_exactly(env, length_of(env, array), wanted);
}

typedef struct {
  jarray array;
  jint release_mode;
  void *data; /* between pin and unpin */
} pinned;

static inline pinned input(jarray array) { return (pinned){array, JNI_ABORT, 0}; }

/* For an array that is written, whether or not it is also read. */
static inline pinned output(jarray array) { return (pinned){array, 0, 0}; }

static inline void unpin(JNIEnv *env, pinned *arrays, int count) {
  for (int i = count - 1; i >= 0; i--) {
    (*env)->ReleasePrimitiveArrayCritical(env, arrays[i].array, arrays[i].data,
                                          arrays[i].release_mode);
  }
}

/* Pins all the arrays or none. HotSpot does not copy them, so no secret is left in a copy. */
static inline bool pin(JNIEnv *env, pinned *arrays, int count) {
  for (int i = 0; i < count; i++) {
    arrays[i].data = (*env)->GetPrimitiveArrayCritical(env, arrays[i].array, 0);
    if (__builtin_expect(!arrays[i].data, 0)) {
      unpin(env, arrays, i);
      return !(*env)->ExceptionCheck(env) && require(env, false, "an array cannot be pinned");
    }
  }
  return true;
}

#endif
