#include "cyclic/cyclic.h"
#include "jni/shelf.h"
#include "org_ntrujca_avx2_Avx2Sves.h"
#include "sves/sves.h"

#define METHOD(name) JNICALL Java_org_ntrujca_avx2_Avx2Sves_##name

/* Reads the set, and checks the arguments that both directions have. */
static bool read_set(JNIEnv *env, sves_set *set, jintArray numbers, java_factor h,
                     jbyteArray prefix, jbyteArray block, jbyteArray ciphertext) {
  if (!has_length(env, numbers, sizeof *set / sizeof(jint))) return false;
  (*env)->GetIntArrayRegion(env, numbers, 0, sizeof *set / sizeof(jint), (jint *)set);
  return require(env, sves_is_supported(set), "the native kernel has no such set") &&
         is_java_factor(env, h, cyclic_factor_size(set->n)) &&
         has_length(env, prefix, set->prefix_size) &&
         has_length(env, block, sves_block_size(set)) &&
         has_length(env, ciphertext, sves_ciphertext_size(set));
}

JNIEXPORT jint METHOD(encrypt)(JNIEnv *env, OWNER, jintArray numbers, jbyteArray h_bytes,
                               jint h_place, jbyteArray prefix, jbyteArray block, jint length,
                               jbyteArray ciphertext) {
  sves_set set;
  java_factor h = {h_bytes, h_place};
  if (!read_set(env, &set, numbers, h, prefix, block, ciphertext)) return 0;
  if (!require(env, 0 <= length && length <= sves_longest_message(&set),
               "the message is too long")) {
    return 0;
  }
  enum { CIPHERTEXT, BLOCK, PREFIX, FACTOR };
  copy c[] = {OUTPUT(jbyte, ciphertext, sves_ciphertext_size(&set)),
              INPUT(jbyte, block, sves_block_size(&set)), INPUT(jbyte, prefix, set.prefix_size),
              TEMPORARY(jbyte, room_for(h, cyclic_factor_size(set.n)))};
  copy_in(env, c, COUNT(c));
  sves_public_key key = {fetch_factor(env, h, c[FACTOR]), c[PREFIX].data};
  volatile jint valid = sves_encrypt(c[CIPHERTEXT].data, c[BLOCK].data, length, key, &set);
  wipe_stack(sves_stack_size(&set));
  copy_out(env, c, COUNT(c));
  return hand_over(&valid);
}

JNIEXPORT jint METHOD(decrypt)(JNIEnv *env, OWNER, jintArray numbers, jbyteArray f_bytes,
                               jint f_place, jbyteArray h_bytes, jint h_place, jbyteArray prefix,
                               jbyteArray ciphertext, jbyteArray block) {
  sves_set set;
  java_factor big_f = {f_bytes, f_place}, h = {h_bytes, h_place};
  if (!read_set(env, &set, numbers, h, prefix, block, ciphertext)) return 0;
  jsize size = cyclic_factor_size(set.n);
  if (!is_java_factor(env, big_f, size)) return 0;
  enum { BLOCK, CIPHERTEXT, PREFIX, BLINDING, FACTOR };
  copy c[] = {OUTPUT(jbyte, block, sves_block_size(&set)),
              INPUT(jbyte, ciphertext, sves_ciphertext_size(&set)),
              INPUT(jbyte, prefix, set.prefix_size), TEMPORARY(jshort, set.n),
              TEMPORARY(jbyte, larger(room_for(big_f, size), room_for(h, size)))};
  copy_in(env, c, COUNT(c));
  volatile jint valid = sves_unmask(c[BLOCK].data, c[BLINDING].data, c[CIPHERTEXT].data,
                                    fetch_factor(env, big_f, c[FACTOR]), &set);
  sves_public_key key = {fetch_factor(env, h, c[FACTOR]), c[PREFIX].data};
  valid &= sves_confirm(c[BLOCK].data, c[BLINDING].data, key, &set);
  wipe_stack(sves_stack_size(&set));
  copy_out(env, c, COUNT(c));
  return hand_over(&valid);
}
