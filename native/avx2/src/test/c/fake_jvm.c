#include "fake_jvm.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <valgrind/memcheck.h>

#define MAX_ENTRY_POINTS 128

typedef struct array {
  jsize length;
  size_t element_size;
  uint8_t *data;
  struct array *next;
  bool is_public;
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
  uint8_t *data = malloc(size + 1);
  if (!a || !data) fail("out of memory");
  *a = (array){length, element_size, data, live_arrays, false};
  for (size_t i = 0; i < size; i++) a->data[i] = next_byte();
  live_arrays = a;
  return (jarray)a;
}

jbyteArray bytes(int length) { return new_array(length, sizeof(jbyte)); }
jshortArray shorts(int length) { return new_array(length, sizeof(jshort)); }
jintArray ints(int length) { return new_array(length, sizeof(jint)); }

jintArray public_ints(const void *numbers, int length) {
  array *a = (array *)ints(length);
  memcpy(a->data, numbers, length * sizeof(jint));
  a->is_public = true;
  return (jarray)a;
}

void free_arrays(void) {
  while (live_arrays) {
    array *a = live_arrays;
    live_arrays = a->next;
    free(a->data);
    free(a);
  }
}

const char *enter(const char *name) {
  for (current = called; current->name && strcmp(current->name, name) != 0; current++) {
    if (current == &called[MAX_ENTRY_POINTS - 2]) fail("too many entry points");
  }
  return current->name = name;
}

void leave(__attribute__((unused)) const char **name) {}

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

/* Where a real JVM would throw or crash, this one fails. */
static uint8_t *region(jarray handle, jsize start, jsize length, size_t element_size) {
  array *a = (array *)handle;
  if (a->element_size != element_size) fail("an array has another type");
  if (start < 0 || length < 0 || length > a->length - start) fail("a region is out of bounds");
  return a->data + start * element_size;
}

#define REGION_FUNCTIONS(type)                                                                 \
  static void get_##type(CALLER, jarray handle, jsize start, jsize length, type *to) {         \
    memcpy(to, region(handle, start, length, sizeof *to), length * sizeof *to);                \
    if (!((array *)handle)->is_public) VALGRIND_MAKE_MEM_UNDEFINED(to, length * sizeof *to);   \
  }                                                                                            \
  static void set_##type(CALLER, jarray handle, jsize start, jsize length, const type *from) { \
    uint8_t *to = region(handle, start, length, sizeof *from);                                 \
    publish(memcpy(to, from, length * sizeof *from), length * sizeof *from);                   \
  }

REGION_FUNCTIONS(jbyte)
REGION_FUNCTIONS(jshort)
REGION_FUNCTIONS(jint)

static jclass find_class(CALLER, const char *name) { return (jclass)name; }

static jint throw_new(CALLER, __attribute__((unused)) jclass type, const char *complaint) {
  fail(complaint);
}

static jstring new_string(CALLER, const char *text) { return (jstring)text; }

/* A call of any other function crashes, so the library cannot pin an array unnoticed. */
static const struct JNINativeInterface_ FUNCTIONS = {
    .GetArrayLength = array_length,
    .GetByteArrayRegion = get_jbyte,
    .SetByteArrayRegion = set_jbyte,
    .GetShortArrayRegion = get_jshort,
    .SetShortArrayRegion = set_jshort,
    .GetIntArrayRegion = get_jint,
    .SetIntArrayRegion = set_jint,
    .FindClass = find_class,
    .ThrowNew = throw_new,
    .NewStringUTF = new_string,
};

static JNIEnv functions = &FUNCTIONS;
JNIEnv *const env = &functions;
