#include "fake_jvm.h"

#include <inttypes.h>
#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <valgrind/memcheck.h>

#define MISALIGNMENT 8 /* malloc aligns to 16 bytes, and HotSpot to 8 */
#define MAX_ENTRY_POINTS 128

typedef struct array {
  jsize length;
  size_t size;
  uint8_t *data;
  struct array *next;
} array;

typedef struct {
  const char *name;
  uint64_t checksum;
} entry_point;

static array *live_arrays;
static entry_point called[MAX_ENTRY_POINTS], *current = called;

_Noreturn static void fail(const char *reason) {
  fprintf(stderr, "%s: %s\n", current->name, reason);
  exit(EXIT_FAILURE);
}

static uint64_t state;

void vary_contents(void) { state++; }

/* Knuth's linear congruential generator: every run sees the same contents. */
static uint8_t next_byte(void) {
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (uint8_t)(state >> 56);
}

static jarray new_array(int length, size_t element_size) {
  size_t size = (size_t)length * element_size;
  array *a = malloc(sizeof *a);
  uint8_t *block = malloc(MISALIGNMENT + size);
  if (!a || !block) fail("out of memory");
  ASAN_POISON_MEMORY_REGION(block, MISALIGNMENT);
  VALGRIND_MAKE_MEM_NOACCESS(block, MISALIGNMENT);
  *a = (array){length, size, block + MISALIGNMENT, live_arrays};
  for (size_t i = 0; i < size; i++) a->data[i] = next_byte();
  live_arrays = a;
  return (jarray)a;
}

jbyteArray bytes(int length) { return new_array(length, sizeof(jbyte)); }
jshortArray shorts(int length) { return new_array(length, sizeof(jshort)); }
jintArray ints(int length) { return new_array(length, sizeof(jint)); }

void free_arrays(void) {
  while (live_arrays) {
    array *a = live_arrays;
    live_arrays = a->next;
    free(a->data - MISALIGNMENT);
    free(a);
  }
}

void enter(const char *name) {
  for (current = called; current->name && strcmp(current->name, name) != 0; current++) {
    if (current == &called[MAX_ENTRY_POINTS - 2]) fail("too many entry points");
  }
  current->name = name;
}

/* FNV-1a. */
static void publish(const void *result, size_t size) {
  VALGRIND_MAKE_MEM_DEFINED(result, size);
  uint64_t sum = current->checksum;
  for (size_t i = 0; i < size; i++) sum = (sum ^ ((const uint8_t *)result)[i]) * 0x100000001b3;
  current->checksum = sum;
}

jint secret(jint value) {
  VALGRIND_MAKE_MEM_UNDEFINED(&value, sizeof value);
  return value;
}

jint reveal(jint result) {
  publish(&result, sizeof result);
  return result;
}

void print_checksums(void) {
  for (const entry_point *e = called; e->name; e++) {
    printf("%s %016" PRIx64 "\n", e->name, e->checksum);
  }
}

#define CALLER __attribute__((unused)) JNIEnv *caller

static jsize array_length(CALLER, jarray handle) { return ((array *)handle)->length; }

static void *pin(CALLER, jarray handle, __attribute__((unused)) jboolean *is_copy) {
  array *a = (array *)handle;
  VALGRIND_MAKE_MEM_UNDEFINED(a->data, a->size);
  return a->data;
}

static void unpin(CALLER, jarray handle, void *data, jint mode) {
  if (mode != JNI_ABORT) publish(data, ((array *)handle)->size);
}

static jclass find_class(CALLER, const char *name) { return (jclass)name; }

static jint throw_new(CALLER, __attribute__((unused)) jclass type, const char *complaint) {
  fail(complaint);
}

static jstring new_string(CALLER, const char *text) { return (jstring)text; }

static const struct JNINativeInterface_ FUNCTIONS = {
    .GetArrayLength = array_length,
    .GetPrimitiveArrayCritical = pin,
    .ReleasePrimitiveArrayCritical = unpin,
    .FindClass = find_class,
    .ThrowNew = throw_new,
    .NewStringUTF = new_string,
};

static JNIEnv functions = &FUNCTIONS;
JNIEnv *const env = &functions;
