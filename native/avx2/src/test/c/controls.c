/* The faults that the checks are there to find. The argument names the one to commit. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "fake_jvm.h"
#include "jni/copies.h"

#define LENGTH 64

static volatile int sink;

/* The library's lengths are not constants either. */
static volatile int length = LENGTH;

static void branch(const jbyte *key) {
  for (int i = 0; i < LENGTH && key[i] != 0; i++) sink = i;
}

static void address(const jbyte *key) { sink = key[key[0] & (LENGTH - 1)]; }

static void loop_bound(const jbyte *key) {
  for (int i = secret(LENGTH); i > 0; i--) sink = *key;
}

static void overrun(const jbyte *key) { sink = key[LENGTH]; }

static void underrun(const jbyte *key) { sink = key[-1]; }

static void overflow(const jbyte *key) {
  sink = INT_MAX;
  sink += (*key & 1) + 1;
}

static const struct {
  const char *name;
  void (*commit)(const jbyte *key);
} FAULTS[] = {{"branch", branch},   {"address", address},   {"loop-bound", loop_bound},
              {"overrun", overrun}, {"underrun", underrun}, {"overflow", overflow}};

int main(int count, char **arguments) {
  if (count != 2) return EXIT_FAILURE;
  copy key = INPUT(jbyte, bytes(LENGTH), length);
  copy_in(env, &key, 1);
  for (int i = 0; i < COUNT(FAULTS); i++) {
    if (strcmp(arguments[1], FAULTS[i].name) == 0) FAULTS[i].commit(key.data);
  }
  copy_out(env, &key, 1);
  free_arrays();
  return EXIT_SUCCESS;
}
