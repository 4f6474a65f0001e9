/*
 * As much of a JVM as the library uses, so that Valgrind and the sanitizers can watch the library
 * from its JNI entry points down.
 *
 * Every array but one of public_ints is a secret: the library's copy of it is undefined to
 * Valgrind. An array has arbitrary contents, since neither memory safety nor timing may rely on
 * their being valid.
 */
#ifndef NTRU_TEST_FAKE_JVM_H
#define NTRU_TEST_FAKE_JVM_H

#include <jni.h>

extern JNIEnv *const env;

jbyteArray bytes(int length);
jshortArray shorts(int length);
jintArray ints(int length);

/* A copy of numbers that are no secret, and the same in every run. */
jintArray public_ints(const void *numbers, int length);

/* Gives later arrays other contents than they would have had. */
void vary_contents(void);

/* Makes an argument a secret. */
jint secret(jint value);

/* Makes a result public, and adds it to the checksum. Returns it. */
jint reveal(jint result);

/* Calls an entry point, with arguments that it must accept. Its arrays enter the checksum. */
#define CALL(method, ...)                                                                       \
  ({                                                                                            \
    __attribute__((cleanup(leave))) const char *name = enter("Java_org_ntrujca_avx2_" #method); \
    Java_org_ntrujca_avx2_##method(env, NULL, ##__VA_ARGS__);                                   \
  })

/* These come before and after each call. The first returns its argument. */
const char *enter(const char *entry_point);
void leave(const char **entry_point);

void free_arrays(void);

/* Prints a line for each entry point that was called: its name and the checksum of its results. */
void print_checksums(void);

#endif
