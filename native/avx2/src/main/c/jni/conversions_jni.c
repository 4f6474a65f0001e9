#include "convert/convert.h"
#include "jni/copies.h"
#include "org_ntrujca_avx2_Avx2Conversions.h"

#define METHOD(name) JNICALL Java_org_ntrujca_avx2_Avx2Conversions_##name

static bool within(JNIEnv *env, jlong value, int least, int most, const char *complaint) {
  return require(env, value >= least && value <= most, complaint);
}

static bool is_count(JNIEnv *env, jlong count, int least) {
  return within(env, count, least, CONVERT_MAX_COUNT, "an array is null or a count out of range");
}

static bool is_width(JNIEnv *env, jint width, int most) {
  return within(env, width, 1, most, "a width is out of range");
}

static bool is_sign(JNIEnv *env, jint sign) {
  return require(env, sign == 1 || sign == -1, "the sign is neither 1 nor -1");
}

static bool is_draw(JNIEnv *env, jint candidates, jint width, jint n,
                    const int weights[CONVERT_PARTS], jshortArray terms) {
  jlong total = (jlong)weights[0] + weights[1] + weights[2];
  return is_count(env, candidates, 0) && is_count(env, total, 0) && is_width(env, width, 16) &&
         require(env, (weights[0] | weights[1] | weights[2]) >= 0, "a weight is negative") &&
         require(env, n >= 1 && n <= CONVERT_MAX_N && n < 1 << width, "n is out of range") &&
         has_length(env, terms, total);
}

/* The bytes whose bits make n trits. */
static int block_size(int n) { return packed_size((n - 1) / 2, 3); }

JNIEXPORT void METHOD(pack)(JNIEnv *env, OWNER, jshortArray values, jint width, jbyteArray packed) {
  jsize count = length_of(env, values);
  if (!is_count(env, count, 0) || !is_width(env, width, 15)) return;
  int size = packed_size(count, width);
  if (!has_length(env, packed, size)) return;
  copy arrays[] = {OUTPUT(jbyte, packed, size), INPUT(jshort, values, count)};
  copy_in(env, arrays, COUNT(arrays));
  convert_pack(arrays[0].data, arrays[1].data, count, width);
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT void METHOD(unpack)(JNIEnv *env, OWNER, jbyteArray packed, jint width,
                              jshortArray values) {
  jsize count = length_of(env, values);
  if (!is_count(env, count, 0) || !is_width(env, width, 15)) return;
  int size = packed_size(count, width);
  if (!has_at_least(env, packed, size)) return;
  copy arrays[] = {OUTPUT(jshort, values, count), INPUT(jbyte, packed, size)};
  copy_in(env, arrays, COUNT(arrays));
  convert_unpack(arrays[0].data, arrays[1].data, count, width);
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT jint METHOD(draw)(JNIEnv *env, OWNER, jbyteArray stream, jint candidates, jint width,
                            jint n, jint first, jint second, jint third, jshortArray terms) {
  const int weights[CONVERT_PARTS] = {first, second, third};
  if (!is_draw(env, candidates, width, n, weights, terms)) return 0;
  int size = packed_size(candidates, width);
  if (!has_at_least(env, stream, size)) return 0;
  copy arrays[] = {OUTPUT(jshort, terms, first + second + third), INPUT(jbyte, stream, size)};
  copy_in(env, arrays, COUNT(arrays));
  volatile jint enough =
      convert_draw_positions(arrays[0].data, weights, n, arrays[1].data, candidates, width);
  wipe_stack(convert_stack_size(candidates + arrays[0].length));
  copy_out(env, arrays, COUNT(arrays));
  return hand_over(&enough);
}

JNIEXPORT jint METHOD(addMask)(JNIEnv *env, OWNER, jbyteArray stream, jint count, jint sign,
                               jshortArray trits) {
  jsize n = length_of(env, trits);
  if (!is_count(env, n, 0) || !is_count(env, count, 0) || !is_sign(env, sign)) return 0;
  if (!has_at_least(env, stream, count)) return 0;
  copy arrays[] = {UPDATED(jshort, trits, n), INPUT(jbyte, stream, count)};
  copy_in(env, arrays, COUNT(arrays));
  volatile jint enough = convert_add_mask(arrays[0].data, n, sign, arrays[1].data, count);
  wipe_stack(convert_stack_size(count + n));
  copy_out(env, arrays, COUNT(arrays));
  return hand_over(&enough);
}

JNIEXPORT void METHOD(bitsToTrits)(JNIEnv *env, OWNER, jbyteArray block, jshortArray trits) {
  jsize n = length_of(env, trits);
  if (!is_count(env, n, 1) || !has_at_least(env, block, block_size(n))) return;
  copy arrays[] = {OUTPUT(jshort, trits, n), INPUT(jbyte, block, block_size(n))};
  copy_in(env, arrays, COUNT(arrays));
  convert_bits_to_trits(arrays[0].data, n, arrays[1].data);
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT jint METHOD(tritsToBits)(JNIEnv *env, OWNER, jshortArray trits, jbyteArray block) {
  jsize n = length_of(env, trits);
  if (!is_count(env, n, 1) || !has_length(env, block, block_size(n))) return 0;
  copy arrays[] = {OUTPUT(jbyte, block, block_size(n)), INPUT(jshort, trits, n)};
  copy_in(env, arrays, COUNT(arrays));
  volatile jint legal = convert_trits_to_bits(arrays[0].data, arrays[1].data, n);
  copy_out(env, arrays, COUNT(arrays));
  return hand_over(&legal);
}

JNIEXPORT void METHOD(centreModulo3)(JNIEnv *env, OWNER, jshortArray element, jint q,
                                     jshortArray trits) {
  jsize n = length_of(env, element);
  if (!is_count(env, n, 0) || !has_length(env, trits, n)) return;
  if (!within(env, q, 2, 1 << 14, "q is out of range")) return;
  copy arrays[] = {OUTPUT(jshort, trits, n), INPUT(jshort, element, n)};
  copy_in(env, arrays, COUNT(arrays));
  convert_centre_modulo_3(arrays[0].data, arrays[1].data, n, q);
  copy_out(env, arrays, COUNT(arrays));
}

JNIEXPORT jint METHOD(countRarest)(JNIEnv *env, OWNER, jshortArray trits) {
  jsize n = length_of(env, trits);
  if (!is_count(env, n, 0)) return 0;
  copy arrays[] = {INPUT(jshort, trits, n)};
  copy_in(env, arrays, COUNT(arrays));
  volatile jint rarest = convert_count_rarest(arrays[0].data, n);
  copy_out(env, arrays, COUNT(arrays));
  return hand_over(&rarest);
}

JNIEXPORT jint METHOD(equal)(JNIEnv *env, OWNER, jshortArray a, jshortArray b) {
  jsize n = length_of(env, a);
  if (!is_count(env, n, 0) || !has_length(env, b, n)) return 0;
  copy arrays[] = {INPUT(jshort, a, n), INPUT(jshort, b, n)};
  copy_in(env, arrays, COUNT(arrays));
  volatile jint equal = convert_equal(arrays[0].data, arrays[1].data, n);
  copy_out(env, arrays, COUNT(arrays));
  return hand_over(&equal);
}
