#include "baseline/cpu.h"
#include "jni/bridge.h"
#include "org_ntrujca_avx2_Library.h"

#define QUOTED(text) #text
#define QUOTED_VALUE(macro) QUOTED(macro)

JNIEXPORT jstring JNICALL Java_org_ntrujca_avx2_Library_version(JNIEnv *env, OWNER) {
  return (*env)->NewStringUTF(env, QUOTED_VALUE(LIBRARY_VERSION));
}

JNIEXPORT jstring JNICALL Java_org_ntrujca_avx2_Library_missingCpuFeature(JNIEnv *env, OWNER) {
  const char *missing = cpu_missing_feature();
  return missing ? (*env)->NewStringUTF(env, missing) : 0;
}
