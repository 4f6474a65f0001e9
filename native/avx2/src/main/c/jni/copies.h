/*
 * How a native method reaches Java's arrays: check, copy in, compute, copy out.
 *
 *   if (!is_supported(env, n) || !has_length(env, a, n) || !has_length(env, sum, n)) return;
 *   copy arrays[] = {UPDATED(jshort, sum, n), INPUT(jshort, a, n)};
 *   copy_in(env, arrays, COUNT(arrays));
 *   accumulate(arrays[0].data, arrays[1].data, n);
 *   copy_out(env, arrays, COUNT(arrays));
 *
 * JNI's other two ways are worse. A pinned array holds off the garbage collector, and other threads
 * then run out of memory. The copy that Get<Type>ArrayElements makes is on the C heap.
 *
 * These copies are on the stack, so the checks must bound every length. A whole call stays within
 * 72 KB, of the 80 KiB that HotSpot makes sure of before it enters a native method.
 */
#ifndef NTRU_JNI_COPIES_H
#define NTRU_JNI_COPIES_H

#include "jni/bridge.h"
#include "wipe.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* The first elements of a Java array of jbyte, jshort or jint. */
typedef struct {
  jarray array;
  jsize length, room;
  size_t element_size;
  bool is_read, is_written;
  void *data;
} copy;

#define CACHE_LINE_BITS 512

/* Macros, because the room must be in the native method's own frame. */
#define STACK_ROOM(type, count) \
  __builtin_alloca_with_align((size_t)(count) * sizeof(type), CACHE_LINE_BITS)

#define COPY(type, array, length, is_read, is_written) \
  ((copy){array, length, length, sizeof(type), is_read, is_written, STACK_ROOM(type, length)})

/* A copy with room for more elements than it has. */
#define ROOMY(type, array, length, room, is_written) \
  ((copy){array, length, room, sizeof(type), true, is_written, STACK_ROOM(type, room)})

#define INPUT(type, array, length) COPY(type, array, length, true, false)
#define UPDATED(type, array, length) COPY(type, array, length, true, true)

/* The computation must write every element. */
#define OUTPUT(type, array, length) COPY(type, array, length, false, true)

/* Room that stands for no array, and is wiped with those that do. */
#define TEMPORARY(type, length) COPY(type, NULL, length, false, false)

INLINE void read_array(JNIEnv *env, copy c) {
  if (c.element_size == sizeof(jbyte)) {
    (*env)->GetByteArrayRegion(env, c.array, 0, c.length, c.data);
  } else if (c.element_size == sizeof(jshort)) {
    (*env)->GetShortArrayRegion(env, c.array, 0, c.length, c.data);
  } else {
    (*env)->GetIntArrayRegion(env, c.array, 0, c.length, c.data);
  }
}

INLINE void write_array(JNIEnv *env, copy c) {
  if (c.element_size == sizeof(jbyte)) {
    (*env)->SetByteArrayRegion(env, c.array, 0, c.length, c.data);
  } else if (c.element_size == sizeof(jshort)) {
    (*env)->SetShortArrayRegion(env, c.array, 0, c.length, c.data);
  } else {
    (*env)->SetIntArrayRegion(env, c.array, 0, c.length, c.data);
  }
}

/* This cannot fail: the arrays are long enough, and their lengths never change. */
INLINE void copy_in(JNIEnv *env, const copy *arrays, int count) {
  UNROLLED for (int i = 0; i < count; i++) {
    if (arrays[i].is_read) read_array(env, arrays[i]);
  }
}

/* Also wipes the copies, the vector registers, and the spills of a function with no buffer. */
INLINE void copy_out(JNIEnv *env, const copy *arrays, int count) {
  UNROLLED for (int i = 0; i < count; i++) {
    if (arrays[i].is_written) write_array(env, arrays[i]);
    wipe(arrays[i].data, (size_t)arrays[i].room * arrays[i].element_size);
  }
  wipe_stack(SPILL_BYTES / 4);
  _mm256_zeroall();
}

/* A secret result waits for copy_out in a volatile variable, lest it be spilled and left behind. */
INLINE jint hand_over(volatile jint *result) {
  jint value = *result;
  *result = 0;
  return value;
}

#endif
