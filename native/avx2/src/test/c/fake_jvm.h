/*
 * As much of a JVM as the library uses, so that Valgrind and the sanitizers can watch the library
 * from its JNI entry points down.
 *
 * Every array is a secret: its contents are undefined to Valgrind whenever the library has it
 * pinned. An array has exactly its own size, the least alignment that HotSpot gives, and arbitrary
 * contents, since neither memory safety nor timing may rely on the contents being valid.
 */
#ifndef NTRU_TEST_FAKE_JVM_H
#define NTRU_TEST_FAKE_JVM_H

#include <jni.h>

extern JNIEnv *const env;

jbyteArray bytes(int length);
jshortArray shorts(int length);
jintArray ints(int length);

/* Gives later arrays other contents than they would have had. */
void vary_contents(void);

/* Makes an argument a secret. */
jint secret(jint value);

/* Makes a result public, and adds it to the checksum. Returns it. */
jint reveal(jint result);

/* Calls an entry point, with arguments that it must accept. Its arrays enter the checksum. */
#define CALL(method, ...)                   \
  (enter("Java_org_ntrujca_avx2_" #method), \
   Java_org_ntrujca_avx2_##method(env, NULL, ##__VA_ARGS__))

void enter(const char *entry_point);

void free_arrays(void);

/* Prints a line for each entry point that was called: its name and the checksum of its results. */
void print_checksums(void);

#endif
