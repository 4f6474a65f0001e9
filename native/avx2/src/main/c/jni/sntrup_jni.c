#include "jni/shelf.h"
#include "org_ntrujca_avx2_Avx2Sntrup.h"
#include "prime/prime_product.h"
#include "sntrup/sntrup.h"

#define METHOD(name) JNICALL Java_org_ntrujca_avx2_Avx2Sntrup_##name

static jsize factor_size(const sntrup_set *set) {
  return prime_factor_size(sntrup_ring(set, set->q));
}

/* Sets up the set, and checks the arguments that both directions have. */
static bool set_up(JNIEnv *env, sntrup_set *set, jint p, jint q, jint w, java_factor h,
                   jbyteArray key_hash, jbyteArray ciphertext, jbyteArray secret) {
  return require(env, sntrup_set_up(set, p, q, w), "the native kernel has no such set") &&
         is_java_factor(env, h, factor_size(set)) && has_length(env, key_hash, SNTRUP_HASH_SIZE) &&
         has_length(env, ciphertext, sntrup_ciphertext_size(set)) &&
         has_length(env, secret, SNTRUP_HASH_SIZE);
}

JNIEXPORT void METHOD(encapsulate)(JNIEnv *env, OWNER, jint p, jint q, jint w, jbyteArray h_bytes,
                                   jint h_place, jbyteArray key_hash, jbyteArray random,
                                   jbyteArray ciphertext, jbyteArray secret) {
  sntrup_set set;
  java_factor h = {h_bytes, h_place};
  if (!set_up(env, &set, p, q, w, h, key_hash, ciphertext, secret)) return;
  if (!has_length(env, random, p * sizeof(jint))) return;
  enum { CIPHERTEXT, SECRET, KEY_HASH, RANDOM, H };
  copy c[] = {OUTPUT(jbyte, ciphertext, sntrup_ciphertext_size(&set)),
              OUTPUT(jbyte, secret, SNTRUP_HASH_SIZE), INPUT(jbyte, key_hash, SNTRUP_HASH_SIZE),
              ROOMY(jbyte, random, p * sizeof(jint), sort_room(p) * sizeof(jint), false),
              TEMPORARY(jbyte, room_for(h, factor_size(&set)))};
  copy_in(env, c, COUNT(c));
  sntrup_public_key key = {fetch_factor(env, h, c[H]), c[KEY_HASH].data};
  sntrup_encapsulate(c[CIPHERTEXT].data, c[SECRET].data, c[RANDOM].data, key, &set);
  wipe_stack(sntrup_stack_size(&set));
  copy_out(env, c, COUNT(c));
}

JNIEXPORT void METHOD(decapsulate)(JNIEnv *env, OWNER, jint p, jint q, jint w, jbyteArray f_bytes,
                                   jint f_place, jbyteArray v_bytes, jint v_place,
                                   jbyteArray h_bytes, jint h_place, jbyteArray key_hash,
                                   jbyteArray rho_hash, jbyteArray ciphertext, jbyteArray secret) {
  sntrup_set set;
  java_factor f = {f_bytes, f_place}, v = {v_bytes, v_place}, h = {h_bytes, h_place};
  if (!set_up(env, &set, p, q, w, h, key_hash, ciphertext, secret)) return;
  jsize size = factor_size(&set), v_size = prime_factor_size(sntrup_ring(&set, 3));
  if (!is_java_factor(env, f, size) || !is_java_factor(env, v, v_size)) return;
  if (!has_length(env, rho_hash, SNTRUP_HASH_SIZE)) return;
  jsize room = larger(larger(room_for(f, size), room_for(h, size)), room_for(v, v_size));
  enum { SECRET, CIPHERTEXT, KEY_HASH, RHO_HASH, R, FACTOR };
  copy c[] = {OUTPUT(jbyte, secret, SNTRUP_HASH_SIZE),
              INPUT(jbyte, ciphertext, sntrup_ciphertext_size(&set)),
              INPUT(jbyte, key_hash, SNTRUP_HASH_SIZE),
              INPUT(jbyte, rho_hash, SNTRUP_HASH_SIZE),
              TEMPORARY(jshort, p),
              TEMPORARY(jbyte, room)};
  copy_in(env, c, COUNT(c));
  sntrup_strip_error(c[R].data, c[CIPHERTEXT].data, fetch_factor(env, f, c[FACTOR]), &set);
  sntrup_divide_by_g(c[R].data, fetch_factor(env, v, c[FACTOR]), &set);
  sntrup_public_key key = {fetch_factor(env, h, c[FACTOR]), c[KEY_HASH].data};
  sntrup_confirm(c[SECRET].data, c[R].data, c[CIPHERTEXT].data, key, c[RHO_HASH].data, &set);
  wipe_stack(sntrup_stack_size(&set));
  copy_out(env, c, COUNT(c));
}
