/* How a native method checks its arguments. Whatever returns false has thrown. */
#ifndef NTRU_JNI_BRIDGE_H
#define NTRU_JNI_BRIDGE_H

#include <jni.h>
#include <stdbool.h>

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

/* -1 for null. */
static inline jsize length_of(JNIEnv *env, jarray array) {
  return array ? (*env)->GetArrayLength(env, array) : -1;
}

static inline bool has_length(JNIEnv *env, jarray array, jlong wanted) {
  return require(env, wanted >= 0 && length_of(env, array) == wanted,
                 "an array is null or has the wrong length");
}

static inline bool has_at_least(JNIEnv *env, jarray array, jlong wanted) {
  return require(env, wanted >= 0 && length_of(env, array) >= wanted,
                 "an array is null or too short");
}

#endif
