/*
 * The two functions that GCC may call even in freestanding code. They are hidden, like everything
 * but the JNI entry points. A test harness that links a C library leaves this file out.
 */
#include <stddef.h>

void *memcpy(void *restrict to, const void *restrict from, size_t size) {
  void *cursor = to;
  __asm__ volatile("rep movsb" : "+D"(cursor), "+S"(from), "+c"(size) : : "memory");
  return to;
}

void *memset(void *to, int byte, size_t size) {
  void *cursor = to;
  __asm__ volatile("rep stosb" : "+D"(cursor), "+c"(size) : "a"(byte) : "memory");
  return to;
}
