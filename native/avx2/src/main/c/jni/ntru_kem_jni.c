#include "cyclic/cyclic.h"
#include "jni/shelf.h"
#include "ntrukem/ntru_kem.h"
#include "org_ntrujca_avx2_Avx2NtruKem.h"
#include "prime/prime_product.h"

#define METHOD(name) JNICALL Java_org_ntrujca_avx2_Avx2NtruKem_##name

/* Checks the arguments that both directions have. */
static bool are_fit(JNIEnv *env, ntru_kem_set set, java_factor factor, jbyteArray ciphertext,
                    jbyteArray secret) {
  return require(env, ntru_kem_is_supported(set), "the native kernel has no such set") &&
         is_java_factor(env, factor, cyclic_factor_size(set.n)) &&
         has_length(env, ciphertext, ntru_kem_ciphertext_size(set)) &&
         has_length(env, secret, NTRU_KEM_SECRET_SIZE);
}

JNIEXPORT void METHOD(encapsulate)(JNIEnv *env, OWNER, jint n, jint q, jint w, jbyteArray h_bytes,
                                   jint h_place, jbyteArray random, jbyteArray ciphertext,
                                   jbyteArray secret) {
  ntru_kem_set set = {n, q, w};
  java_factor h = {h_bytes, h_place};
  if (!are_fit(env, set, h, ciphertext, secret)) return;
  if (!has_length(env, random, ntru_kem_random_size(set))) return;
  enum { CIPHERTEXT, SECRET, RANDOM, H };
  copy c[] = {OUTPUT(jbyte, ciphertext, ntru_kem_ciphertext_size(set)),
              OUTPUT(jbyte, secret, NTRU_KEM_SECRET_SIZE),
              INPUT(jbyte, random, ntru_kem_random_size(set)),
              TEMPORARY(jbyte, room_for(h, cyclic_factor_size(n)))};
  copy_in(env, c, COUNT(c));
  ntru_kem_encapsulate(c[CIPHERTEXT].data, c[SECRET].data, c[RANDOM].data,
                       fetch_factor(env, h, c[H]), set);
  wipe_stack(ntru_kem_stack_size(set));
  copy_out(env, c, COUNT(c));
}

JNIEXPORT void METHOD(decapsulate)(JNIEnv *env, OWNER, jint n, jint q, jint w, jbyteArray f_bytes,
                                   jint f_place, jbyteArray v_bytes, jint v_place,
                                   jbyteArray e_bytes, jint e_place, jbyteArray s,
                                   jbyteArray ciphertext, jbyteArray secret) {
  ntru_kem_set set = {n, q, w};
  java_factor f = {f_bytes, f_place}, v = {v_bytes, v_place}, e = {e_bytes, e_place};
  if (!are_fit(env, set, f, ciphertext, secret)) return;
  jsize size = cyclic_factor_size(n), v_size = prime_factor_size(ntru_kem_ring_modulo_3(set));
  if (!is_java_factor(env, v, v_size) || !is_java_factor(env, e, size)) return;
  if (!has_length(env, s, NTRU_KEM_SECRET_SIZE)) return;
  jsize room = larger(larger(room_for(f, size), room_for(e, size)), room_for(v, v_size));
  enum { SECRET, CIPHERTEXT, S, C, M, FACTOR };
  copy c[] = {OUTPUT(jbyte, secret, NTRU_KEM_SECRET_SIZE),
              INPUT(jbyte, ciphertext, ntru_kem_ciphertext_size(set)),
              INPUT(jbyte, s, NTRU_KEM_SECRET_SIZE),
              TEMPORARY(jshort, n),
              TEMPORARY(jshort, n),
              TEMPORARY(jbyte, room)};
  copy_in(env, c, COUNT(c));
  ntru_kem_strip_blinding(c[M].data, c[C].data, c[CIPHERTEXT].data, fetch_factor(env, f, c[FACTOR]),
                          set);
  ntru_kem_divide_by_f(c[M].data, fetch_factor(env, v, c[FACTOR]), set);
  ntru_kem_confirm(c[SECRET].data, c[C].data, c[M].data, c[CIPHERTEXT].data,
                   fetch_factor(env, e, c[FACTOR]), c[S].data, set);
  wipe_stack(ntru_kem_stack_size(set));
  copy_out(env, c, COUNT(c));
}
